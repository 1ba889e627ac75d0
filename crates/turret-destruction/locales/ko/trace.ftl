### What happens in a turn.

mark-attacker = 공격자
mark-target = 공격 대상
mark-half-damage = 절반 피해
mark-repaired = 정비
shade = 포탄 범위
