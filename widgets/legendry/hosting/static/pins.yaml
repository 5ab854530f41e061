# What the site serves to a browser, besides Legendry. A wheel with a `platform` has no build for
# Pyodide: its compiled parts are left out, and it falls back on its own pure Python.
python: "3.14"
platform: pyemscripten_2026_0_wasm32
pyodide:
  name: pyodide
  version: 314.0.8
  sha256: 9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb
wheels:
  - name: annotated-types
    version: "0.9.0"
    sha256: aaec44242fa1ca64010f6ee8b9f5c19108ad9d0ffed1bdf51a6676c639261ed0
  - name: babel
    version: "2.19.0"
    sha256: 6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b
  - name: icepool
    version: "2.1.3"
    sha256: fe9e662dff4c015019e5698c6a2760bdb09db99a7522ee4c96c581ffc565fd78
  - name: imagesize
    version: "2.0.2"
    sha256: 773fe3b5e22e47d08165711c7ac7e5d76bb1093d906bfe2e6e4492915085b180
  - name: jinja2
    version: "3.1.6"
    sha256: 85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67
  - name: markdown-it-py
    version: "4.4.0"
    sha256: 54aabf22be5c222fb6267aa11bed4c616658c7cee1ba0dc9bd87a1e3258395ad
  - name: markupsafe
    version: "3.0.4"
    platform: manylinux_2_28_x86_64
    sha256: a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300
  - name: mdurl
    version: "0.1.2"
    sha256: 84008a41e51615a49fc9966191ff91509e3c40b939176e643fd50a5c2196b8f8
  - name: platformdirs
    version: "4.16.0"
    sha256: b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18
  - name: pydantic
    version: "2.14.4"
    sha256: 653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc
  - name: pydantic-core
    version: "2.50.5"
    sha256: b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1
  - name: pyyaml
    version: "6.0.5"
    platform: manylinux_2_28_x86_64
    sha256: 33a42822785818bfb7622680a044ac602ff6552c4fd42b126d6ffeee0829e041
  - name: rapidfuzz
    version: "4.0.1"
    platform: manylinux_2_28_x86_64
    sha256: e56c75939e6f1cbe8b75032085a25ecdb781492acff61112f66dd7bf97df38ea
  - name: segno
    version: "1.6.6"
    sha256: 28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7
  - name: snowballstemmer
    version: "3.2.1"
    sha256: 694eb9753e14fb8ad77297fe440605711166191bdffe332027a36c58b5085d78
  - name: typing-extensions
    version: "4.16.0"
    sha256: 481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8
  - name: typing-inspection
    version: "0.4.5"
    sha256: bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39
  - name: tzdata
    version: "2026.6"
    sha256: 0a10eec6e13ef16b627fabed9a5f2ba61a62b1c67f327305f4e7e412a70b4aec
