task: ner
format: conll
source: MIT Movie (eng), Liu et al. 2013
licence: not stated
entities:
  ACTOR: actor
  CHARACTER: character
  DIRECTOR: director
  GENRE: genre
  PLOT: plot
  RATING: rating
  RATINGS_AVERAGE: average rating
  REVIEW: review
  SONG: song
  TITLE: title
  TRAILER: trailer
  YEAR: year
splits:
  train:
    - path: ner/mit_movie/engtrain.bio
      url: https://raw.githubusercontent.com/pity4yeats/promptner/728c1c9384e5df2830919c47818bb3757bb1aba9/data/mit-movie/engtrain.bio.txt
      sha256: f93607ad8851d73e5cded989d845b55c50ded4d92efe69bb967351beb0c5152c
  test:
    - path: ner/mit_movie/engtest.bio
      url: https://raw.githubusercontent.com/pity4yeats/promptner/728c1c9384e5df2830919c47818bb3757bb1aba9/data/mit-movie/engtest.bio.txt
      sha256: 323cf53a00dc8b218052ab1067a040d7e589fbdf6fa6048450dc611ef88f8aee
