add_scripts()
