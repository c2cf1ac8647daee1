hexstock_library(PUBLIC core)

file(GLOB_RECURSE code CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/pipeline/*.[ch]pp ${PROJECT_SOURCE_DIR}/stages/*.[ch]pp)
set(script ${PROJECT_SOURCE_DIR}/scripts/cmake/source_digest.cmake)
add_custom_command(
  OUTPUT source_digest.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${code}" -DOUTPUT=source_digest.cpp -P ${script}
  DEPENDS ${code} ${script}
  VERBATIM)
target_sources(engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
