# The publisher's val file, an eighth the size of its train file, serves as training data.
task: dst
format: multiwoz
source: MultiWOZ 2.1, Budzianowski et al. 2018 and Eric et al. 2020, as in ConvLab-2
licence: CC BY 4.0
obtain: unpack val.json.zip and test.json.zip of data/multiwoz in https://github.com/thu-coai/ConvLab-2
relations:
  attraction-area: attraction area
  attraction-name: attraction name
  attraction-type: attraction type
  hotel-area: hotel area
  hotel-day: hotel day
  hotel-internet: hotel internet
  hotel-name: hotel name
  hotel-parking: hotel parking
  hotel-people: hotel people
  hotel-pricerange: hotel price range
  hotel-stars: hotel stars
  hotel-stay: hotel stay
  hotel-type: hotel type
  restaurant-area: restaurant area
  restaurant-day: restaurant day
  restaurant-food: restaurant food
  restaurant-name: restaurant name
  restaurant-people: restaurant people
  restaurant-pricerange: restaurant price range
  restaurant-time: restaurant time
  taxi-arriveBy: taxi arrive by
  taxi-departure: taxi departure
  taxi-destination: taxi destination
  taxi-leaveAt: taxi leave at
  train-arriveBy: train arrive by
  train-day: train day
  train-departure: train departure
  train-destination: train destination
  train-leaveAt: train leave at
  train-people: train people
dev_share: 0.04
splits:
  train:
    - path: dst/multiwoz21/val.json
      sha256: a2348fb15d649f369a240e75870d09d124409459c5d3e63bd4db9fab0d15809a
  test:
    - path: dst/multiwoz21/test.json
      sha256: fbfd3a3a93ba0bcec282ddd17ec2976a3d83c2fc4d993775a1d8d49821f9dee9
