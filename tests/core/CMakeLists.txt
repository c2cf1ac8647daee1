hexstock_tests(core)
