task: intent
format: slots
source: SNIPS, Coucke et al. 2018; the split of Goo et al. 2018
licence: CC0
splits:
  train:
    - path: intent/snips/train/seq.in
      url: https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/train/seq.in
      sha256: 04ad1e3f2121d83c6478f9a4b17d2dbdc21d06d6127f73cb7af835ed733f9855
      beside:
        - path: intent/snips/train/seq.out
          url: https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/train/seq.out
          sha256: fd5f2121d8055827e5d6b3d3bac30f3d7e94e82a5d437751960cbdd9e1b4f6d3
        - path: intent/snips/train/label
          url: https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/train/label
          sha256: bfd7df6cf9dd76c5da5d8b61bc85f90386197bdd3d7510c1d324c051537b962f
  dev:
    - path: intent/snips/valid/seq.in
      url: https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/valid/seq.in
      sha256: 64e0f6d8ad8aab3a3828164d7d53731a0993d3ca1aed437ceaca6d3d568d410e
      beside:
        - path: intent/snips/valid/seq.out
          url: https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/valid/seq.out
          sha256: 712e6d34feb8d52d208b820a5f8bae6e6ff990f08374507dfde22de389088319
        - path: intent/snips/valid/label
          url: https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/valid/label
          sha256: 9c1dd041216f647bcfca838aaf1a48eb5781e4404256d31ff07cd38a5436c52f
  test:
    - path: intent/snips/test/seq.in
      url: https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/test/seq.in
      sha256: c1e341173fcea2951a8ca371956a6f81c76de87b9583c62eb87edd6158fa3a7c
      beside:
        - path: intent/snips/test/seq.out
          url: https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/test/seq.out
          sha256: 58c07c9097d5e1f78889765c2a535a160f6455b90b3142055c8051847afcca47
        - path: intent/snips/test/label
          url: https://raw.githubusercontent.com/MiuLab/SlotGated-SLU/61f0307c729b1fad479ef1de94aa5ac5dee601b0/data/snips/test/label
          sha256: 37a26da3ad079bb41c42c85a3a8f827eb47efec4c5917ce5d08f4b2736e4f830
