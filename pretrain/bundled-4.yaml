# The bundled model's fourth stage: the same tasks, with more that is denied or supposed.
#   accelerate launch --config_file configs/cpu-2.yaml pretrain.py bundled-4
#   deepstruct compress runs/bundled-4 runs/bundled
output: runs/bundled-4
model: runs/bundled-3
train:
  - {data: everyday, weight: 30}
  - {data: fewnerd, weight: 10}
  - {data: multiconer2, weight: 5}
  - {data: wnut17, weight: 0.5}
  - {data: redocred, weight: 1.2}  # passages of about four sentences
  - {data: wiki80, weight: 2.2}
  - {data: rel2text, weight: 2.5}
  - {data: ewt, weight: 22}
  - {data: ewt, task: oie, weight: 3}
  - {data: streusle, weight: 15}
dev:
  - {data: fewnerd-unseen, limit: 500}
  - {data: rel2text, limit: 200}
  - abstention
  - {data: ewt, limit: 300}
  - {data: carb, limit: 150}
  - {data: streusle, limit: 300}
hold_out:
  [conll04, nyt, crossner-ai, crossner-music, crossner-politics, crossner-science, mit-movie,
   mit-restaurant, uner-ewt, benchie]
label_sampling:
  {absent_entities: 12, absent_relations: 18, broader: 0.45, untyped: 0.08, joined: 0.6, recased: 0.04}
unmarked_weight: 0.15
steps: 1600  # on two processes; one needs accumulate=2
batch_tokens: 1024
encoder_rate: 5.0e-4
decoder_rate: 1.0e-3
warmup: 0.03
dropout: 0
evaluations: 1
seed: 3
inventory:
  entities:
    [person, organization, location, date, event, creative work, product, award, occupation, nationality]
  relations:
    author: {head: creative work, tail: person}
    award received: {tail: award}
    capital: {head: location, tail: location}
    child: {head: person, tail: person}
    country of citizenship: {head: person, tail: [location, nationality]}
    date of birth: {head: person, tail: date}
    date of death: {head: person, tail: date}
    director: {head: creative work, tail: person}
    educated at: {head: person, tail: organization}
    employer: {head: person, tail: organization}
    founded by: {head: organization, tail: person}
    headquarters location: {head: organization, tail: location}
    inception: {head: organization, tail: date}
    located in: {head: location, tail: location}
    manufacturer: {head: product, tail: organization}
    member of: {head: person, tail: organization}
    occupation: {head: person, tail: occupation}
    owned by: {head: organization, tail: [person, organization]}
    performer: {head: creative work, tail: [person, organization]}
    place of birth: {head: person, tail: location}
    place of death: {head: person, tail: location}
    publication date: {head: creative work, tail: date}
    residence: {head: person, tail: location}
    sibling: {head: person, tail: person, symmetric: true}
    spouse: {head: person, tail: person, symmetric: true}
