# In Python, since they check the program against other programs: a schema validator, shells, groff and dpkg.
hexstock_python_tests()
