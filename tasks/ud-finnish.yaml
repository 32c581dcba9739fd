task: eud
source: Universal Dependencies Finnish-TDT; Ginter, Kanerva, Pyysalo et al.
licence: CC BY-SA 4.0
splits:
  dev:
    - path: ud/fi_tdt/fi_tdt-ud-dev.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Finnish-TDT/5e3a88a671ea673fa330e10cc59f54da587a95a7/fi_tdt-ud-dev.conllu
      sha256: f42cfdc427116b8152ee012541c2f99d95cbc734e629c4eb5c80e20dd67edc0c
  test:
    - path: ud/fi_tdt/fi_tdt-ud-test.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Finnish-TDT/5e3a88a671ea673fa330e10cc59f54da587a95a7/fi_tdt-ud-test.conllu
      sha256: 3317528f16ab74333dce44051971e1ed0d115c8ffa1359a20f3bddb8e63498ee
