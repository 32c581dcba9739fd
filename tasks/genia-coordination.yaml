# McClosky's division. Train is its first 400 abstracts, of 1,551.
task: coord
format: genia-trees
source: GENIA Treebank 1.0, Tateisi et al. 2005; corpus annotations (c) GENIA Project
licence: CC BY 3.0 for the annotations; the abstracts are under PubMed's terms
obtain: join each split's XML files, from https://github.com/allenai/genia-dependency-trees
splits:
  train:
    - path: coord/genia/train.part.xml
      sha256: b0edafdb69acfd490d04a26a23ff6679dedb4427f73172a78f2498b6e7a22d92
  dev:
    - path: coord/genia/dev.xml
      sha256: 44235c43a497f06a275cb73a7a8a2b5ec002ca938e597cbffd9ddde208974074
  test:
    - path: coord/genia/test.xml
      sha256: e1893a49d89e33305292ebec32f6373ea23a3824108114fd163daa84756daf1f
