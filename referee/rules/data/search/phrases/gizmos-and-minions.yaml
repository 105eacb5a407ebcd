GIZMO-1:
- what is a gizmo
- how many gizmos can wrench have
- how does wrench work
- how do gizmos work
GIZMO-2:
- when do gizmos activate
- what do passive gizmos do
GIZMO-3:
- do gizmos lose fortitude every turn
- how long does a gizmo last
GIZMO-4:
- target a gizmo instead of wrench
- how do i damage a gizmo
- can i hit wrench's gizmo
- can attacks be aimed at gizmos
GIZMO-5:
- does wrench take damage when a gizmo breaks
- ignore collateral damage
- smashed gizmo
- what happens to wrench when i destroy a gizmo
GIZMO-6:
- gizmo reaches zero
- collateral damage when a gizmo runs down
GIZMO-7:
- target two gizmos with one card
GIZMO-8:
- malediction on a gizmo
MINION-1:
- malediction on a minion
MINION-2:
- what are minions
- attack a minion
- how does torglesnarf work
MINION-3:
- pay minion wages with the inn's gold
- do minions cost gold
- does torglesnarf pay for minions
VQ-15:
- how much is collateral damage
- pain curse on collateral damage
VQ-16:
- does an attack on everyone hit gizmos or minions
VQ-17:
- put a debuff on a gizmo or minion
- can wrench ignore for a gizmo
- can a minion drink
VQ-18:
- how much are wages
- torglesnarf's starting gold
