# The bundled model. Every corpus here is under MIT, Apache, CC BY or CC BY-SA terms.
#   accelerate launch pretrain.py bundled output=runs/bundled
#   deepstruct compress runs/bundled deepstruct/bundled
backbone: google/flan-t5-small
train:
  - {data: fewnerd, weight: 36}
  - {data: multiconer2, weight: 15}
  - {data: redocred, weight: 20}
  - {data: wiki80, weight: 22}
  - {data: rel2text, weight: 5}
  - {data: wnut17, weight: 2}
dev:
  - {data: fewnerd-unseen, limit: 500}
  - {data: rel2text, limit: 200}
hold_out: [conll04, crossner-ai, crossner-music, crossner-politics, crossner-science, uner-ewt]
label_sampling: {}
steps: 4200
batch_tokens: 768
encoder_rate: 5.0e-4
decoder_rate: 1.0e-3
dropout: 0
evaluations: 4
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
