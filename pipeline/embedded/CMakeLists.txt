hexstock_library()

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/data/* ${PROJECT_SOURCE_DIR}/configs/*.yaml)
list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
set(script ${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake)
add_custom_command(
  OUTPUT contents.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${files}" -DOUTPUT=contents.cpp -P ${script}
  DEPENDS ${paths} ${script}
  VERBATIM)
target_sources(embedded PRIVATE contents.cpp)
target_compile_options(embedded PRIVATE -Wno-overlength-strings)
