hexstock_add_folders()
