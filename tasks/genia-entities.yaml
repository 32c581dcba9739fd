# Nested entities. The publisher's dev file serves as training data.
task: ner
format: oneie
source: GENIA, Kim et al. 2003; the split of Yan et al. 2023
licence: not stated
entities: {DNA: DNA, RNA: RNA, protein: protein, cell_line: cell line, cell_type: cell type}
dev_share: 0.08
splits:
  train:
    - path: ner/genia/dev.jsonlines
      url: https://raw.githubusercontent.com/yhcc/CNN_Nested_NER/d1c9fae196e2d7692f3d5afd86694dd933b08d71/preprocess/outputs/genia/dev.jsonlines
      sha256: 18deb63b0f86623c2881b1c91297b3cb86d60414b2b1acc60e0a97cc573cc8b1
  test:
    - path: ner/genia/test.jsonlines
      url: https://raw.githubusercontent.com/yhcc/CNN_Nested_NER/d1c9fae196e2d7692f3d5afd86694dd933b08d71/preprocess/outputs/genia/test.jsonlines
      sha256: d20ea84b8dfc707e9350196156af95581d0b53530d3bfbb842ac87eaf9005b6b
