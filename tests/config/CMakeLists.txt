hexstock_tests(config)
