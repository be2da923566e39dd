queenlab_layer(options core_io)
target_link_libraries(app_options PRIVATE CLI11::CLI11)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(queenlab-cli ${cli_sources})
target_link_libraries(queenlab-cli PRIVATE app_options)

add_executable(queenlab gui/main.cpp gui/render.cpp gui/render.h)
target_link_libraries(queenlab PRIVATE app_options ui_window)


