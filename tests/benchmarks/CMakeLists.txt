# Built only when asked for: cmake --build build --target benchmarks. The linters read it in any case.
find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(benchmarks PRIVATE stocking text world zonal test_support benchmark::benchmark_main)
set_target_properties(benchmarks PROPERTIES OUTPUT_NAME benchmark RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
