- owner: halden
  evidence: partial
  sources: [rb-halden]
  cards:
  - {title: "I commune with spirits, I don't command them!", type: action, picks: {anyone: null}, effects: [{do: fortitude, who: target, by: -1}, {do: reveal, what: totem}], rules: [TOTEM-3], assumed: [its type]}
# Nine of the 18 totems.
- owner: halden
  type: totem
  copies: 1
  evidence: two_sources
  sources: [rb-halden, scans]
  cards:
  - {title: Alertness Totem, totem: mind, needs: damage, effects: [{do: fortitude, who: target, by: -1}]}
  - {title: Raging Totem, totem: damage, needs: health, effects: [{do: alcohol, who: self, by: -1}]}
  - {title: Exhilarating Totem, totem: health, needs: mind, effects: [{do: alcohol, who: target, by: 1}]}
  - {title: Incendiary Totem, totem: damage, needs: health, picks: {anyone: null}, effects: [{do: fortitude, who: target, by: -1}], evidence: rulebook, note: "Both types follow from its place in the rulebook's example."}
- owner: halden
  type: totem
  copies: 1
  evidence: partial
  sources: [rb-halden]
  cards:
  - {title: Attentive Totem, totem: mind}
  - {title: Violent Totem, needs: mind, effects: [{do: draw, amount: 1, spelled: true}], note: "The rulebook says that it draws a card, so no numeral is taken to be printed."}
  - {title: Hearty Totem, shown_before: Savage Totem, effects: [{do: fortitude, who: all, by: 1}, {do: manual, stats: [gold]}], assumed: [that it may affect Gold], note: "It or the Savage Totem affects Gold, so the table enters that."}
  - {title: Savage Totem, shown_before: Uncomfortable Totem, effects: [{do: fortitude, who: all, by: -1}, {do: manual, stats: [gold]}], assumed: [that it may affect Gold], note: "It or the Hearty Totem affects Gold, so the table enters that."}
  - {title: Uncomfortable Totem, note: "It can follow the Savage Totem."}
