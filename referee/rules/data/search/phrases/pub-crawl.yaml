CRAWL-1:
- what do i need for pub crawl
- use the swozzled sorcerer without box 8
- what is the swozzled sorcerer
CRAWL-2:
- how does pub crawl work
- what is a tavern
CRAWL-3:
- when do we change taverns
- what triggers a crawl
- chaser in pub crawl
- tavern deck is empty
CRAWL-4:
- who drinks at the swozzled sorcerer
CRAWL-5:
- do we crawl on the swozzled sorcerer's chaser
VQ-11:
- which tavern do we go to
- pay to crawl
