# The bundled model's second stage: more relations, under schemas as large as users give.
#   accelerate launch pretrain.py bundled-2
output: runs/bundled-2
model: runs/bundled-1
train:
  - {data: fewnerd, weight: 22}
  - {data: multiconer2, weight: 10}
  - {data: redocred, weight: 34}
  - {data: wiki80, weight: 24}
  - {data: rel2text, weight: 10}
dev:
  - {data: fewnerd-unseen, limit: 500}
  - {data: rel2text, limit: 200}
hold_out: [conll04, crossner-ai, crossner-music, crossner-politics, crossner-science, uner-ewt]
label_sampling: {absent_entities: 14, absent_relations: 24}
steps: 1000
unmarked_weight: 0.15
encoder_rate: 2.5e-4
decoder_rate: 7.0e-4
dropout: 0
evaluations: 1
seed: 1
inventory:
  entities: [person, organization, location, date, event, creative work, product, award]
  relations:
    author: {head: creative work, tail: person}
    award received: {tail: award}
    child: {head: person, tail: person}
    country of citizenship: {head: person, tail: location}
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
    performer: {head: creative work, tail: [person, organization]}
    place of birth: {head: person, tail: location}
    place of death: {head: person, tail: location}
    publication date: {head: creative work, tail: date}
    spouse: {head: person, tail: person, symmetric: true}
