# Built by `legendry site build`, which adds the generated pages and the nav to a copy of this folder.
# Words that need translating are set in reference/theme.py.
site_name: Legendry
site_dir: ../dist/site  # MkDocs empties its default, site/, which here is source.
strict: true

# The theme's own search is never loaded, and its Thai word splitter is under the LGPL.
exclude_docs: |
  /assets/javascripts/lunr/
  /assets/javascripts/workers/search.*

validation:
  omitted_files: warn
  absolute_links: warn  # They would break under a URL prefix.
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: overrides
  font: false  # Or else it asks Google Fonts.
  favicon: assets/die.svg
  icon: {logo: material/dice-5}
  features: [navigation.tabs, navigation.sections, navigation.indexes, navigation.footer, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny}

extra: {generator: false}
extra_css: [assets/colours.css, assets/theme.css, assets/rulebook.css, assets/players.css, assets/home.css, assets/stories.css, assets/print.css]

plugins:
  - search  # For the box and the list of sections. assets/javascripts/workers/questions.js ranks.

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}
