# In Python, since they check the program against other programs: a schema validator, shells, groff and dpkg.
foreach(name references schema shells install)
  add_test(NAME package.${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(package.${name} PROPERTIES ENVIRONMENT HEXSTOCK_BUILD=${PROJECT_BINARY_DIR})
endforeach()
