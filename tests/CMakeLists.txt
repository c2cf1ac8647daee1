find_package(GTest REQUIRED)
include(GoogleTest)

# Makes the *_test.cpp and other sources of the current folder one test program: tests/stages/grid is
# stages_grid_tests. The arguments are the libraries under test.
function(hexstock_tests)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${name}_tests)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN} test_support GTest::gmock_main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  # Tests take long to compile and spend their time in the libraries.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# Makes each *_test.py of the current folder a test. Debian's Python is the one that has Debian's GDAL and Dask.
function(hexstock_python_tests)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  file(GLOB files CONFIGURE_DEPENDS *_test.py)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM module)
    string(REGEX REPLACE "(.*)_test" "${folder}.\\1" name ${module})
    add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m unittest ${module} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES LABELS python ENVIRONMENT
      "HEXSTOCK_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:${PROJECT_SOURCE_DIR}/scripts")
  endforeach()
endfunction()

hexstock_add_folders()
