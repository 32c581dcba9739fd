# Texts that state none of these relations, 100 for test and 60 for dev, and for each a twin that
# states one. Never train on it.
task: jer
source: written for this project, and model-labelled
licence: Apache 2.0
annotated: relations
entities: {person: person, organization: organization, location: location}
relations:
  acquired: acquired
  child: child
  educated at: educated at
  employer: employer
  founded by: founded by
  headquarters location: headquarters location
  located in: located in
  member of: member of
  place of birth: place of birth
  place of death: place of death
  residence: residence
  spouse: spouse
constraints:
  spouse: {symmetric: true}
splits:
  dev: [{path: abstention/dev-traps.triples}, {path: abstention/dev-twins.triples}]
  test: [{path: abstention/traps.triples}, {path: abstention/twins.triples}]
