cmake_minimum_required(VERSION 3.25)
project(QueenLab VERSION 0.1.0 LANGUAGES CXX)

option(QUEENLAB_TESTS "Build the tests" OFF)
option(QUEENLAB_BENCH "Build the benchmarks" OFF)
option(QUEENLAB_LINT "Write compile commands for clang-tidy; needs QUEENLAB_TESTS" OFF)
option(QUEENLAB_FUZZ "Build the fuzzers; needs Clang, and fuzzer-no-link among the sanitizers" OFF)
set(QUEENLAB_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # For a Qt that is not the system's.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Fused multiply-add rounds differently, and a seed must give the same run on every processor.
    add_compile_options(-Wall -Wextra -Wconversion -ffp-contract=off -fno-semantic-interposition)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # g++ 12 raises it falsely, inside std::string's operator+.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    add_compile_options(-Wno-subobject-linkage) # It takes each source of a unity build for a header.
endif()
if(QUEENLAB_SANITIZE)
    add_compile_options(-fsanitize=${QUEENLAB_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${QUEENLAB_SANITIZE})
endif()
add_compile_definitions(QT_NO_KEYWORDS QUEENLAB_VERSION="${PROJECT_VERSION}")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Gui Widgets Svg Charts)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(hwy REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
add_library(cadical UNKNOWN IMPORTED)
set_target_properties(cadical PROPERTIES IMPORTED_LOCATION ${CADICAL_LIBRARY}
                                         INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})
find_package(Lua 5.4 EXACT REQUIRED)
add_library(lua INTERFACE)
target_include_directories(lua SYSTEM INTERFACE ${LUA_INCLUDE_DIR})
target_link_libraries(lua INTERFACE ${LUA_LIBRARIES})

# Without QScintilla for Qt 6, which conda-forge lacks, programs get a plainer editor.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6)

# moc need not wait for the layers below to be compiled.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# A layer is a folder built as one library: core/model becomes core_model. It sees only the layers that
# it links, so a call in the wrong direction fails to link.
function(queenlab_layer folder)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    string(REPLACE "/" "_" name ${path})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(QUEENLAB_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(QUEENLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
