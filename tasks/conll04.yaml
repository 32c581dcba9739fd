task: jer
format: spert
source: Roth and Yih 2004; the split of Gupta et al. 2016, as prepared by Eberts and Ulges 2020
licence: not stated; the sentences are newswire that the LDC sells
entities: {Peop: person, Org: organization, Loc: location, Other: other}
relations:
  Work_For: works for
  Kill: killed
  OrgBased_In: organization based in
  Live_In: lives in
  Located_In: located in
constraints:
  works for: {head: person, tail: organization}
  killed: {head: person, tail: person}
  organization based in: {head: organization, tail: location}
  lives in: {head: person, tail: location}
  located in: {head: location, tail: location}
splits:
  train:
    - path: jer/conll04/conll04_train.json
      url: https://raw.githubusercontent.com/Ananyaiitbhilai/Text2Triple-LLM-Agent/777c78b4eae5e2f10ecb3afa3da7e251779eb896/data/conll04/train.json
      sha256: 65c52d5b6134c72c44277c74c5ecb354bf33aa352fc7b856edf6bda0bb436eea
  dev:
    - path: jer/conll04/conll04_dev.json
      url: https://raw.githubusercontent.com/Ananyaiitbhilai/Text2Triple-LLM-Agent/777c78b4eae5e2f10ecb3afa3da7e251779eb896/data/conll04/dev.json
      sha256: 3965a5110a79671fb74a78c0fd0113c4da6583c3833bd418c1ca414bb491e010
  test:
    - path: jer/conll04/conll04_test.json
      url: https://raw.githubusercontent.com/Ananyaiitbhilai/Text2Triple-LLM-Agent/777c78b4eae5e2f10ecb3afa3da7e251779eb896/data/conll04/test.json
      sha256: 347f45cf181b5641d2373248a1af0592954415234f72536835dde1df1b504556
