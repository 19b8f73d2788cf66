review-title = Rozbor
review-back = Zpátky ke hře
review-exact = Přesná čísla
review-estimated = Odhadnutá čísla
review-start = Hra začíná.
review-step = Zobrazený krok hry
review-earlier = O krok zpět
review-later = O krok vpřed
review-lessons = { $name }: co šlo zahrát lépe
review-played = Zahráno:
review-better = Lépe:
review-retry = Zkusit to odsud znovu
review-locate = Najít v grafu
review-too-soon = Rozbor se otevře, až hra skončí.

## Ludo

review-chances = Šance na výhru
review-luck = Štěstí
review-play = Hra, na volbu
# The present tense needs no gender.
review-ludo-verdict = { $name } { $luck ->
    [awful] má velkou smůlu
    [bad] má smůlu
    [good] má štěstí
    [great] má velké štěstí
   *[even] nemá štěstí ani smůlu
}{ $link ->
    [but] , ale
   *[and] {" "}a
} { $play ->
    [best] hraje nejlépe
    [well] hraje dobře
    [none] nemá z čeho vybírat
   *[badly] občas přehlédne dobrý tah
}.
review-ludo-cost = Hod { $roll }: ztráta { $points } bodu
review-ludo-method = { $basis ->
    [exact] Tato hra je dost malá na úplné vyřešení, takže šance platí při dokonalé hře přesně.
   *[estimated] Tato hra je na úplné vyřešení příliš velká, takže šance při silné hře odhaduje Šampion.
} Bod je jedna výhra ze sta her. Štěstí říká, kolik k šanci přidaly všechny hody, a hra, kolik z ní ubrala průměrná vlastní volba. Nejlépe hraje, kdo ztrácí nejméně.
review-marks = Trojúhelníky pod grafem označují nakreslená rozhodnutí.

## Labyrinth

review-treasures = Poklady
review-head-start = Náskok
review-turns-lost = Ztracené tahy
review-labyrinth-verdict = { $count ->
    [0] { $name } využívá každou příležitost.
    [one] { $name } přehlíží jen jednu příležitost.
    [few] { $name } přehlíží { $count } příležitosti.
   *[other] { $name } přehlíží { $count } příležitostí.
}
review-labyrinth-miss = Na dosah v { $turn }. tahu: { $target }
review-labyrinth-method = V každém tahu jsme vyzkoušeli všechny posuny, takže počty jsou přesné. Tah je ztracený, když mohl skončit na hledaném pokladu nebo doma, a neskončil. U každého hráče kreslíme prvních { $most } tak, jak by hrací plocha vypadala po správném posunu.
