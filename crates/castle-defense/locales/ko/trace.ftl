### What happens in a turn.

mark-archer = 궁수
mark-enemy = 적
mark-killed = 제거됨
mark-escapes = 성에 도달
shade = 사정거리 안
flag-archers = 궁수를 놓을 열(예: 1,3,5) [기본값: 최적의 배치]
