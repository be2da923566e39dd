find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

queenlab_layer(support core_io Qt6::Test)
target_compile_definitions(tests_support PRIVATE QUEENLAB_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
string(COMPARE NOTEQUAL "${QUEENLAB_SANITIZE}" "" sanitized)
target_compile_definitions(tests_support PUBLIC QUEENLAB_SANITIZED=${sanitized})

# One program for a folder of tests, and one CTest entry for each *_test.cpp in it.
function(queenlab_tests name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${name}_tests ${sources} main.cpp)
    target_link_libraries(${name}_tests PRIVATE tests_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${suite} COMMAND ${name}_tests ${suite})
        set_tests_properties(${suite} PROPERTIES LABELS ${name})
    endforeach()
endfunction()

queenlab_tests(core core)
queenlab_tests(released released)
if(MINGW)
    set_source_files_properties(released/given/driver.cpp PROPERTIES COMPILE_OPTIONS -Wno-conversion) # It prints with long.
endif()
set_target_properties(released_tests PROPERTIES UNITY_BUILD OFF) # Each program must compile with its own includes.
if(NOT QUEENLAB_WINDOW)
    return()
endif()
queenlab_tests(session ui/session ui_session)
# Qt is not built with ThreadSanitizer, which would take its own allocations for races.
set_tests_properties(worker_test PROPERTIES ENVIRONMENT TSAN_OPTIONS=ignore_noninstrumented_modules=1)
queenlab_tests(window ui/window ui_window)
queenlab_tests(cli app)
target_compile_definitions(cli_tests PRIVATE QUEENLAB_CLI="$<TARGET_FILE:queenlab-cli>")
add_dependencies(cli_tests queenlab-cli queenlab)

find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
find_program(OPENBOX openbox)
if(XVFB_RUN AND XDOTOOL AND OPENBOX AND QT_FEATURE_xcb AND LINUX AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME smoke_test COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1280x720x24 -nolisten tcp"
                                     ${CMAKE_CURRENT_SOURCE_DIR}/smoke.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    set_tests_properties(smoke_test PROPERTIES RUN_SERIAL ON)
else()
    message(STATUS "The smoke test needs xvfb-run, xdotool, openbox and a Qt for X11, so it is left out")
endif()

find_program(GNU_PARALLEL parallel)
if(GNU_PARALLEL AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME shards_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shards.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
else()
    message(STATUS "There is no GNU parallel, so its test is left out")
endif()

if(QUEENLAB_LINT)
    add_subdirectory(lint)
endif()

if(QUEENLAB_BENCH)
    file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
    add_executable(queenlab-bench ${bench_sources})
    target_link_libraries(queenlab-bench PRIVATE ui_window tests_support)
    add_dependencies(queenlab-bench queenlab-cli)

    # The yardsticks stay as they were given, and are built with the same optimisation.
    foreach(baseline IN ITEMS count_mirror fewest_options frontier_count masked_count swap_repair)
        add_executable(${baseline} baselines/${baseline}.cpp)
        target_compile_options(${baseline} PRIVATE -w)
        add_dependencies(queenlab-bench ${baseline})
    endforeach()
endif()
