# Not run: the data is licensed. The reader is tested on a small file of this layout.
task: event
format: dygie-events
source: ACE 2005 events, Walker et al. 2006
licence: LDC2006T06
obtain: prepare your copy with the ace-event scripts of https://github.com/dwadden/dygiepp
splits:
  train: [{path: event/ace2005/train.json}]
  dev: [{path: event/ace2005/dev.json}]
  test: [{path: event/ace2005/test.json}]
