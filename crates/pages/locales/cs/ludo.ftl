## Setting up

ludo-to-designer = Navrhnout plán
ludo-own-rules = Vložit vlastní pravidla
ludo-no-preset = Pravidla „{ $detail }“ neexistují.

ludo-preset-classic-title = Klasická
ludo-preset-classic = Rodinná hra. Nasazuje se na šestku.
ludo-preset-basic-title = Základní
ludo-preset-basic = Jeden pokus na šestku a povinné nasazení.
ludo-preset-classroom-title = Školní
ludo-preset-classroom = Jedna cesta pro všechny, bez čekání na šestku.
ludo-preset-wild-title = Divoká
ludo-preset-wild = Pokaždé nový plán plný překvapení.

## What a board can have

ludo-shape-ring-title = Okruh
ludo-shape-ring = Společný okruh, každý má svůj start a domeček.
ludo-shape-line-title = Cesta
ludo-shape-line = Jedna cesta do jednoho cíle.

ludo-square-plain-title = Obyčejné políčko
ludo-square-plain = Nic nedělá.
ludo-square-cesspit-title = Žumpa
ludo-square-cesspit = Kdo na ni stoupne, začíná znovu.
ludo-square-trampoline-title = Trampolína
ludo-square-trampoline = Kdo na ní skončí, hází ještě jednou.
ludo-square-bumper-title = Nárazník
ludo-square-bumper = Odrazí figurku o polovinu ušlé cesty nazpět.
ludo-square-hideout-title = Schovka
ludo-square-hideout = Vejdou se do ní všichni a nevyhazuje se v ní.
ludo-square-upgrade-title = Upgrade
ludo-square-upgrade = Obyčejná figurka se tu může změnit na tank nebo vrtulník.
ludo-square-teleport-title = Teleport
ludo-square-teleport = Přenese figurku na druhý teleport z dvojice, ať je vpředu, nebo vzadu.

ludo-kind-normal-title = Obyčejná figurka
ludo-kind-normal = Jde přesně o tolik, kolik padlo.
ludo-kind-tank-title = Tank
ludo-kind-tank = Vyhodí vše, co přejede, a jeho nikdo vyhodit nemůže.
ludo-kind-helicopter-title = Vrtulník
ludo-kind-helicopter = Může přistát i blíž, než kolik padlo.

ludo-direction-forward-title = Vpřed
ludo-direction-forward = Chodí se vpřed, zpět jen při záporném hodu.
ludo-direction-odd-back-title = Lichý hod couvá
ludo-direction-odd-back = Při lichém hodu jde figurka zpět.
ludo-direction-choose-title = Oběma směry
ludo-direction-choose = Sami volíte, zda vpřed, nebo zpět.

ludo-switch-must-clear-start-title = Uvolnění startu
ludo-switch-must-clear-start = Dokud další figurky čekají na dvorku, táhne nejdřív ta ze startu.
ludo-switch-must-enter-title = Povinné nasazení
ludo-switch-must-enter = Kdo může nasadit, musí.
ludo-switch-must-capture-title = Povinné vyhazování
ludo-switch-must-capture = Kdo může vyhodit soupeře, musí.
ludo-switch-jump-in-home-title = Skákání v domečku
ludo-switch-jump-in-home = Figurky se v domečku smějí přeskakovat.
ludo-switch-safe-starts-title = Bezpečný start
ludo-switch-safe-starts = Figurku na jejím startu nelze vyhodit.
ludo-switch-capture-own-title = Vyhazování vlastních
ludo-switch-capture-own = Kdo stoupne na vlastní figurku, vyhodí ji také.
ludo-switch-tank-spares-own-title = Ohleduplné tanky
ludo-switch-tank-spares-own = Tank vlastní figurky přejede bez úhony.
ludo-switch-may-pass-title = Vynechání tahu
ludo-switch-may-pass = Táhnout nikdy nemusíte.
ludo-switch-three-tries-title = Tři pokusy
ludo-switch-three-tries = Kdo nemá figurku ve hře, hází na nasazení třikrát.
ludo-switch-sum-sixes-title = Sčítání šestek
ludo-switch-sum-sixes = Šestka se přičte k dalšímu hodu a jedna figurka ujde celý součet.
ludo-switch-play-on-title = Dohrávání
ludo-switch-play-on = Po vítězství hrají ostatní o další místa.

ludo-legend-enter-title = Nasazení
ludo-legend-enter = Když padne { $faces }, smíte nasadit figurku na start.
ludo-legend-again-title = Ještě jednou
ludo-legend-again = Když padne { $faces }, házíte znovu.
ludo-legend-negative-title = Tmavé stěny
ludo-legend-negative = Tmavá stěna, třeba { $faces }, posílá figurku zpět.
ludo-legend-goal-title = Domeček
ludo-legend-goal = Doveďte do něj všechny figurky jako první. Je třeba přesný hod.

## At the table

ludo-board = Herní plán
ludo-zoom = Zvětšit plán
ludo-details = Vysvětlivky a hody
ludo-legend = Vysvětlivky
ludo-tally = Co komu padlo
ludo-rolls-total = Celkem
ludo-score = { $home }/{ $all } doma
ludo-place = { $place }. místo
ludo-or = { $first } nebo { $last }
ludo-tap-again = Dalším klepnutím tah zahrajete.
ludo-roll = Hodit
ludo-pass = Netáhnout
ludo-keep-six = Přičíst šestku
ludo-first-roll = Kostka čeká na první hod.
ludo-no-move = Nelze táhnout: { $reason }.
ludo-total = S předchozími hody ({ $kept }) je to { $total }.
ludo-pending = K dalšímu hodu se přičte { $sum }.
ludo-pick-piece = { $kind ->
    [tank] Tank
    [helicopter] Vrtulník
   *[normal] Figurka
} { $at ->
    [0] na dvorku
   *[other] na svém { $at }. políčku
}

ludo-do-roll = Hoďte kostkou.
ludo-do-try = { $count ->
    [one] Hoďte kostkou: poslední pokus.
    [few] Hoďte kostkou: máte { $count } pokusy.
   *[other] Hoďte kostkou: máte { $count } pokusů.
}
ludo-do-pick = Vyberte zářící figurku.
ludo-do-square = Vyberte, kam táhnout.
ludo-do-upgrade = Vyberte, čím se figurka stane.
ludo-do-hinted = S nejlepším tahem máte šanci na výhru asi { $chance }.

ludo-stuck-entry = k nasazení musí padnout { $faces }
ludo-stuck-zero = s nulou se stojí
ludo-stuck-far = do domečku je třeba přesný hod
ludo-stuck-back = žádná figurka nemůže tolik couvnout
ludo-stuck-blocked = v cestě stojí jiné figurky

ludo-player-random = Náhoda
ludo-player-leader = Tahoun
ludo-player-straggler = Loudal
ludo-player-hunter = Lovec
ludo-player-finisher = Finišer
ludo-player-cautious = Opatrník
ludo-player-expert = Expert
ludo-player-champion = Šampion

## Deeds. The log puts a name before each, and a preview joins several with commas.

ludo-a-piece = { $kind ->
    [tank] tank
    [helicopter] vrtulník
   *[normal] figurku
}
ludo-distance = o { $count ->
    [one] 1 políčko
    [few] { $count } políčka
   *[other] { $count } políček
} { $way ->
    [back] zpět
   *[forward] vpřed
}
ludo-hits = { $how ->
    [over] přejíždí
   *[on] vyhazuje
}
ludo-rolls = hází { $face }
ludo-keeps-six = si šestku přičítá a má zatím { $sum }
ludo-enters = nasazuje { ludo-a-piece }
ludo-steps = posouvá { ludo-a-piece } { ludo-distance }
ludo-bounces = odskakuje od nárazníku { ludo-distance }
ludo-teleports = letí teleportem { ludo-distance }
ludo-captures = { ludo-hits } soupeři { ludo-a-piece } ({ $victim })
ludo-captures-own = { ludo-hits } vlastní { ludo-a-piece }
ludo-falls = padá do žumpy
ludo-upgrades = mění figurku na { ludo-a-piece }
ludo-reaches-home = přichází do domečku
ludo-passes = vynechává tah
ludo-cannot-move = nemůže táhnout: { $reason }
ludo-springs = hází díky trampolíně znovu
ludo-rolls-again = hází znovu
ludo-wins = vyhrává
ludo-finishes = získává { ludo-place }
ludo-drawn-deadlock = Nikdo už nemůže táhnout, ať padne cokoli. Hra končí.
ludo-drawn-limit = Povolený počet hodů je vyčerpán. Hra končí.

## The rules page

ludo-chapter-basics = Jak se hraje
ludo-chapter-pieces = Divoké figurky a kostky
ludo-chapter-squares = Divoká políčka
ludo-rule-aim-title = Jednou dokola a domů
ludo-rule-aim = Střídejte se v házení kostkou. Každou figurku doveďte z dvorku kolem celého plánu do domečku své barvy. Vyhrává, kdo tam jako první dostane všechny.
ludo-rule-enter-title = Šestka nasazuje
ludo-rule-enter = Když padne šestka, postavte figurku z dvorku na svůj start. Kdo nemá žádnou ve hře, má tři pokusy. Po každé šestce se navíc hází znovu.
ludo-rule-move-title = Táhněte jednou figurkou
ludo-rule-move = Ujde tolik políček, kolik padlo, a ostatní cestou přeskočí. Nesmí skončit na jiné vaší figurce.
ludo-rule-capture-title = Nezlob se!
ludo-rule-capture = Když stoupnete na soupeře, jeho figurka se vrací na dvorek a začíná znovu.
ludo-rule-home-title = Doma je bezpečno
ludo-rule-home = V domečku vás nikdo nevyhodí. Figurka v něm musí skončit na volném políčku a nesmí přejít jeho konec.
ludo-rule-line-title = Školní cesta
ludo-rule-line = Všichni jdou k hradu jednou cestou a vyrazit lze na každý hod. Tah smíte vynechat a vyhodit můžete i vlastní figurku.
ludo-rule-dice-title = Zvláštní kostky
ludo-rule-dice = Tmavá stěna posílá figurku zpět, s prázdnou se stojí. Domácí pravidla rozehrané hry najdete v jejích vysvětlivkách.

## Faults of rule files and saves

ludo-at-place = Řádek { $line }, sloupec { $column }: { $cause }
ludo-at-key = V položce „{ $key }“: { $cause }
