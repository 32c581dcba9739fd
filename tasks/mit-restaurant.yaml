task: ner
format: conll
source: MIT Restaurant, Liu et al. 2013
licence: not stated
entities:
  Amenity: amenity
  Cuisine: cuisine
  Dish: dish
  Hours: hours
  Location: location
  Price: price
  Rating: rating
  Restaurant_Name: restaurant name
splits:
  train:
    - path: ner/mit_restaurant/restauranttrain.bio
      url: https://raw.githubusercontent.com/pity4yeats/promptner/728c1c9384e5df2830919c47818bb3757bb1aba9/data/mit-restaurant/train.txt
      sha256: 68f304fdfa377b7a0e5fced686fed72482b8a2ed495e62c52a449a043282d9ab
  test:
    - path: ner/mit_restaurant/restauranttest.bio
      url: https://raw.githubusercontent.com/pity4yeats/promptner/728c1c9384e5df2830919c47818bb3757bb1aba9/data/mit-restaurant/test.txt
      sha256: bf3b4cb56214d3e053a4febf11b8fddeb7f12084aa00a530b5638cd275be75c7
