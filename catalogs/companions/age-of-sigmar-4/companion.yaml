# Age of Sigmar, 4th edition.
system: e51d-b1a3-75fc-dc3g
configuration: [Configuration, Army Composition, Reference]
usual-limit: 2000
squad-size: [Reinforced]
promotions: [Champion]
force-leaders: [Regimental Leader]
omit: [READ ME, "To add units to your roster*"]
# The official app charges this, and the data does not. The spelling is the data's.
surcharges:
  Auxillary Units: {step: 20, within: "*General's Handbook*"}
