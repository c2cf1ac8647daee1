# In Python, so that scripts/sanitize.sh need build only the program for them.
hexstock_python_tests()
