# Debian's Python is the one that has Debian's Dask.
foreach(name IN ITEMS parts local cluster)
  add_test(NAME sweep.${name} COMMAND /usr/bin/python3 -B -m unittest --verbose ${name}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(sweep.${name} PROPERTIES ENVIRONMENT
    "HEXSTOCK_PROGRAM=$<TARGET_FILE:hexstock>;PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts")
endforeach()
