site_name: Legendry
