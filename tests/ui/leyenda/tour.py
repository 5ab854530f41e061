def tour():
    return []
