- owner: natyli
  evidence: rulebook
  sources: [rb-natyli]
  cards:
  - {title: "It's all fun and games until someone else gets hurt.", like: redirect, rules: [REDIRECT-4, HIT-9]}
  - {title: "Uh oh, your doll has a loose stitch!", type: action, effects: [{do: fortitude, who: target, by: -1}, {do: debuff, who: target, token: power_jinx}]}
