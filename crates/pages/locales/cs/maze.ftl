## The gallery

maze-examples = Celá cesta jako seznam
maze-drafts = Vaše bludiště
maze-no-drafts = Zatím žádné. Bludiště, která vytvoříte nebo otevřete, najdete tady.
maze-new = Nové bludiště
maze-random = Náhodné bludiště
maze-create = Vytvořit
maze-open = Otevřít soubor
maze-save = Uložit
maze-drop-advice = Soubor s bludištěm můžete také přetáhnout kamkoli na tuto stránku.
maze-drop = Pusťte bludiště sem
maze-delete = Smazat { $name }
maze-delete-confirm = Smazat „{ $name }“ natrvalo?
maze-columns = Sloupce
maze-rows = Řádky
maze-spies = Zvědové
maze-seed = Číslo losu
maze-any-seed = náhodné
maze-size-advice = Nejvýš { $limit }×{ $limit }. Soutěž připouští nejvýš 80×80.
maze-random-advice = Cesta vždy existuje a zvědové vždy překážejí. Stejná čísla dají stejné bludiště.
maze-untitled = Moje bludiště
maze-random-name = Náhodné { $seed }
maze-random-easy-name = Lehké bludiště { $seed }
maze-random-hard-name = Těžké bludiště { $seed }
maze-random-numbers = Zvolit velikost a počet zvědů
maze-copy-name = { $name } (moje kopie)
maze-copy-question = Toto bludiště patří ke hře, takže se úprava provede ve vaší vlastní kopii. Hvězdy z ní se původnímu bludišti nepočítají. Vytvořit kopii?
maze-missing = Takové bludiště tu není. Možná bylo smazáno.
maze-damaged = Toto bludiště je v databázi poškozené a nelze je otevřít. Ostatních se to netýká.
maze-shown = { $first }–{ $last }, celkem { $total }
maze-newer = Novější
maze-older = Starší
maze-quota-count = Můžete mít nejvýš { $detail } bludišť. Smažte některé, které už nepotřebujete.
maze-quota-size = Vaše bludiště smějí i s historií úprav zabírat nejvýš { $detail } MiB. Smažte některé, které už nepotřebujete.
maze-level-easy = Lehké
maze-level-tricky = Záludné
maze-level-hard = Těžké
maze-level-fiendish = Ďábelské
maze-stars = { $count ->
    [one] { $count } hvězda ze 3
    [few] { $count } hvězdy ze 3
   *[other] { $count } hvězd ze 3
}

## The page of a maze

maze-loading = Rozsvěcíme svíčky…
maze-modes = Režim
maze-mode-play = Hrát
maze-mode-watch = Řešení
maze-mode-edit = Upravit
maze-mode-patrols = Zvědové
maze-board = Bludiště
maze-controls = Ovládání
maze-help = Návod
maze-rule = Zdi
maze-rule-solid = Pevné zdi
maze-rule-passable = Průchozí zdi
maze-left = Vlevo
maze-right = Vpravo
maze-up = Nahoru
maze-down = Dolů
maze-steps = { $count ->
    [one] { $count } krok
    [few] { $count } kroky
   *[other] { $count } kroků
}
maze-wall-count = { $count ->
    [one] { $count } zeď
    [few] { $count } zdi
   *[other] { $count } zdí
}
maze-spy-count = { $count ->
    [0] bez zvědů
    [one] { $count } zvěd
    [few] { $count } zvědové
   *[other] { $count } zvědů
}
maze-best = Nejkratší cesta: { $cost }
maze-contest-count = Soutěž počítá políčka, o jedno víc než kroků: { $cells }.
maze-number = Bludiště { $number } ze { $total }
maze-do-more = Více
maze-do-more-title = Řešení, úpravy, zdi a soubory
maze-no-path = Cesta neexistuje.
maze-do-zoom-in = Přiblížit
maze-do-zoom-out = Oddálit
maze-do-fit = Ukázat celé bludiště
maze-say-column = Sloupec
maze-say-row = řádek
maze-say-floor = volné políčko
maze-say-wall = zeď
maze-say-lady = Bílá paní
maze-say-television = televize
maze-spy = zvěd s trasou { $route }
maze-still-spy = zvěd, který stojí

## Playing

maze-say-play = Doveďte Bílou paní k televizi šipkami, myší nebo prstem.
maze-say-look = Klepněte na políčko nebo použijte šipky. Tažením se rozhlédnete.
maze-restarted = Je zase na začátku. Tlačítkem Zpět se vrátíte tam, kde byla.
maze-walked-elsewhere = Mezitím jste hráli na jiné kartě prohlížeče. Pokračujte odsud.
maze-helped = Tři hvězdy získáte, když nejlepší cestu najdete bez nápovědy.
maze-helped-today = Tři hvězdy a den do série lze získat jen bez nápovědy. Zkuste to znovu.
maze-own-stars = Toto je vaše vlastní bludiště, takže se jeho hvězdy do cesty na hrad nepočítají.
maze-stars-need-solid = V tomto bludišti získáte hvězdy jen s pevnými zdmi.
maze-stars-need-passable = V tomto bludišti získáte hvězdy jen s průchozími zdmi.
maze-unkept = Tato cesta ani její hvězdy se neukládají. { $cause }
maze-walk-too-long = Cesta může mít nejvýš { $detail } kroků. Některé vraťte, nebo začněte znovu.
maze-your-score = Vy
maze-best-score = Nejkratší
maze-best-none = bez cesty
maze-do-take-back = Zpět
maze-do-hint = Poradit
maze-do-restart = Začít znovu
maze-blocked-wall = V cestě stojí zeď.
maze-blocked-edge = Z bludiště odejít nemůže.
maze-caught = Zvěd ji chytil! Vraťte krok a zkuste to jinak.
maze-caught-passing = Se zvědem se minout nedá! Vraťte krok.
maze-hopeless = Tady cesta neexistuje. Změňte pravidlo pro zdi, nebo bludiště upravte.
maze-trapped = Odsud už cesta nevede. Vraťte krok.
maze-hint-left = Jděte vlevo.
maze-hint-right = Jděte vpravo.
maze-hint-up = Jděte nahoru.
maze-hint-down = Jděte dolů.
maze-won = Je u televize. Najdete ještě lepší cestu?
maze-won-best = Je u televize a lépe to nejde!
maze-victory = Telenovela právě začíná!
maze-again = Hrát znovu
maze-next = Další bludiště
maze-skip = Další
maze-more = Všechna bludiště

## Watching

maze-say-shaded = Dostane se jen na modrá políčka.
maze-say-patrols = Projděte si pohyb zvědů krok za krokem.
maze-say-no-spies = V tomto bludišti zvědové nejsou. Přidejte je v editoru.
maze-step = Krok
maze-round = Obchůzka zvědů:
maze-of-total = / { $total }
maze-do-first = Na začátek
maze-do-back = Krok vzad
maze-do-run = Přehrát
maze-do-pause = Pozastavit
maze-do-forward = Krok vpřed
maze-do-last = Na konec
maze-do-export = Uložit jako animaci
maze-legend-ahead = Její příští kroky
maze-legend-visits = Kolikrát na políčko přijde
maze-legend-passed = Zeď, kterou projde
maze-legend-heading = Kam zvěd vykročí
maze-speed = Rychlost
maze-per-second = { $count ->
    [one] { $count } krok za sekundu
    [few] { $count } kroky za sekundu
   *[other] { $count } kroků za sekundu
}

## Editing

maze-rename = Název bludiště
maze-tools = Nástroje
maze-tool-brush = Zeď
maze-tool-brush-advice = Tažením stavíte zdi nebo přesouváte postavy.
maze-tool-eraser = Guma
maze-tool-eraser-advice = Tažením rušíte zdi, kliknutím odstraníte zvěda.
maze-tool-line = Čára
maze-tool-line-advice = Táhněte od jednoho konce čáry ke druhému.
maze-tool-rectangle = Obdélník
maze-tool-rectangle-advice = Táhněte z jednoho rohu do protějšího.
maze-tool-fill = Výplň
maze-tool-fill-advice = Kliknutím vyplníte celou oblast.
maze-tool-move = Přesun
maze-tool-move-advice = Přetáhněte Bílou paní, televizi, zvěda nebo celé bludiště.
maze-tool-spy = Zvěd
maze-tool-spy-advice = Kliknutím přidáte zvěda, tažením mu rovnou dáte trasu.
maze-tool-route = Trasa
maze-tool-route-advice = Táhněte od zvěda a zpět k němu, nebo klikejte po políčkách.
maze-say-put-down = Vyberte nové políčko. Esc přesun zruší.
maze-say-second-corner = Přejděte na druhý konec a stiskněte Enter.
maze-say-draw-route = Projděte trasu šipkami a stiskněte Enter.
maze-strays = { $count ->
    [one] { $count } trasa má upozornění
    [few] { $count } trasy mají upozornění
   *[other] { $count } tras má upozornění
}
maze-erases = Mazat
maze-filled = Plný
maze-shows-path = Ukazovat cestu
maze-do-undo = Zpět
maze-do-redo = Znovu
maze-resize = Změnit rozměry
maze-do-resize = Rozměry
maze-do-new = Nové
maze-route = Trasa zvěda
maze-no-route = stojí na místě
maze-set-route = Nastavit trasu
maze-do-shorten = Odebrat poslední pohyb
maze-do-close-route = Uzavřít
maze-do-cancel = Hotovo s tímto zvědem
maze-route-shut = Trasa se nevrací na začátek a do 8 pohybů ji po volných políčkách uzavřít nelze.
maze-say-route-unfinished = Trasa není hotová, takže zvědovi zůstává dřívější. Dokončíte ji, když ho znovu vyberete.
maze-say-save-old-route = Zobrazená trasa není platná, takže by se do souboru uložila ta předchozí. Přesto uložit?
maze-do-delete-spy = Odstranit zvěda
maze-cut-walls = { $count ->
    [one] Zmizí { $count } zeď.
    [few] Zmizí { $count } zdi.
   *[other] Zmizí { $count } zdí.
}
maze-cut-spies = { $count ->
    [one] Zmizí { $count } zvěd.
    [few] Zmizí { $count } zvědové.
   *[other] Zmizí { $count } zvědů.
}
maze-cut-lady = Bílá paní se přesune na nejbližší volné políčko.
maze-cut-television = Televize se přesune na nejbližší volné políčko.
maze-cut-question = Přesto změnit rozměry?
maze-stale = Bludiště se změnilo na jiné kartě prohlížeče a teď vidíte jeho novou podobu. Vaše poslední úprava se neprovedla; pokud o ni stojíte, zopakujte ji.

## Help. Each line has keys, a colon and their effect

maze-keys-board =
    1, 2, 3, 4: Přepnout režim
    +, −, kolečko, dva prsty: Přiblížit a oddálit
    0: Ukázat celé bludiště
    Ctrl + šipky, tažení: Posunout (v editoru s mezerníkem, prostředním tlačítkem nebo dvěma prsty)
    Ctrl + S: Uložit do souboru
maze-keys-play =
    Šipky, W A S D: Udělat krok
    Z, Backspace: Vrátit krok
    H: Poradit
    R: Začít znovu
maze-keys-watch =
    Vlevo, vpravo: Jeden krok, se Shiftem deset
    Nahoru, dolů: Rychlost
    Mezerník: Přehrát nebo pozastavit
    Home, End: Na začátek nebo na konec
maze-keys-edit =
    B, E, L, R, F: Zeď, guma, čára, obdélník, výplň
    M, S, T: Přesun, zvěd, trasa
    Šipky: Posunout kurzor, se Shiftem kreslit
    Enter: Použít nástroj, zvednout nebo položit
    Pravé tlačítko: Mazat
    X: Přepnout tvary mezi stavěním a mazáním
    Backspace: Ubrat poslední pohyb trasy
    Delete: Odstranit zvěda
    Esc: Zrušit
    Ctrl + Z, Ctrl + Y: Zpět, znovu

## The rules

maze-rules-lady = Bílá paní
maze-rules-spies = Zvědové
maze-rules-goal-title = K televizi
maze-rules-goal = Každým krokem se pohne o políčko vlevo, vpravo, nahoru či dolů. Čím méně kroků, tím lépe. Soutěž počítá políčka, takže její číslo je o jednu větší než naše.
maze-rules-pace-title = Bez zastavení
maze-rules-pace = Pohyb je v každém kroku povinný. Když chce nechat zvěda projít, popochází sem a tam.
maze-rules-walls-title = Skrz zdi
maze-rules-walls = Jsou-li zdi průchozí, počítá se každý krok, který ve zdi končí. Sebedelší oklika je lepší než další zeď.
maze-rules-patrol-title = Pořád dokola
maze-rules-patrol = S každým jejím krokem se pohnou i všichni zvědové. Každý opakuje trasu o nejvýš osmi pohybech a šipka ukazuje, kam půjde teď.
maze-rules-caught-title = Chycena
maze-rules-caught = Nesmí skončit krok na políčku se zvědem ani si s ním políčka vyměnit. Neukryje ji zeď ani televize.
maze-rules-heels-title = V patách
maze-rules-heels = Zvědové nevidí dál než na své políčko, takže jim může jít těsně v patách.

## Faults of files, edits and the generator

maze-error-title = Soubor nelze otevřít
maze-error-place = { $file }, řádek { $line }, sloupec { $column }
maze-error-number = Do pole „{ $field }“ patří celé nezáporné číslo.
maze-error-empty-file = Soubor je prázdný.
maze-error-not-a-maze = Tohle není soubor s bludištěm. Ten začíná počtem sloupců a řádků, například 7 5.
maze-error-no-size-line = Nad bludištěm chybí řádek se dvěma čísly. Odpovídaly by rozměry { $columns } { $rows }.
maze-error-swapped-size = V rozměrech se píše nejdřív počet sloupců. Těmto řádkům odpovídá { $columns } { $rows }.
maze-error-wrong-size = Rozměry nesouhlasí s řádky. Těm odpovídá { $columns } { $rows }.
maze-error-row-length = Podle rozměrů je šířka { $expected }, ale tento řádek má délku { $found }. Zvěd i s trasou je jedno políčko.
maze-error-missing-rows = Podle rozměrů je počet řádků { $expected }, ale soubor jich má { $found }.
maze-error-extra-rows = Podle rozměrů je počet řádků { $expected }, ale soubor pokračuje dál.
maze-error-unknown-symbol = „{ $symbol }“ není políčko. Volné políčko je tečka, zeď X, Bílá paní &, televize # a zvěd @.
maze-error-space-in-row = Před políčky ani mezi nimi nesmí být mezery. Volné políčko je tečka.
maze-error-move-without-spy = Pohyb { $symbol } nepatří žádnému zvědovi. Trasa se píše hned za @.
maze-error-no-lady = V bludišti chybí Bílá paní. Označte její políčko znakem &.
maze-error-no-television = V bludišti chybí televize. Označte její políčko znakem #.
maze-error-second-lady = Tohle je druhá Bílá paní. První je na řádku { $first }.
maze-error-second-television = Tohle je druhá televize. První je na řádku { $first }. Zeď se píše X, ne #.
maze-error-too-small = Bludiště potřebuje aspoň dvě políčka, pro Bílou paní a pro televizi.
maze-error-too-large = Stránka zvládne bludiště nejvýš { $limit }×{ $limit }. Větší vyřeší příkazový řádek.
maze-error-route-symbol = „{ $symbol }“ není pohyb. Trasa se skládá ze znaků < > ^ v.
maze-error-route-too-long = Trasa má { $moves } pohybů, ale smí jich mít nejvýš 8.
maze-error-route-open = Trasa se nevrací na začátek. Uzavřená by byla { $closed }
maze-error-route-too-far = Trasa se nevrací na začátek a potřebovala by k tomu { $moves } pohybů. Smí jich mít nejvýš 8.
maze-error-off-board = Toto políčko je mimo bludiště.
maze-error-taken-by-lady = Na tomto políčku začíná Bílá paní.
maze-error-taken-by-television = Na tomto políčku stojí televize.
maze-error-taken-by-spy = Na tomto políčku začíná zvěd.
maze-error-no-spy = Na tomto políčku žádný zvěd nezačíná.
maze-error-no-room = Při těchto rozměrech by mezi zvědy nezbylo místo pro Bílou paní a televizi.
maze-error-too-many-spies = Tolik zvědů se nevejde. Při těchto rozměrech je nejvyšší počet { $most }.
maze-error-too-cramped = Při těchto rozměrech nemohou zvědové Bílou paní zdržet, a přitom ji nechat projít. Zkuste větší bludiště.
maze-warning-beyond-contest = Rozměry { $columns }×{ $rows } by soutěž nepřijala. Připouští nejvýš 80×80.
maze-warning-route-crosses-wall = { $step }. pohyb této trasy končí ve zdi.
maze-warning-route-crosses-television = { $step }. pohyb této trasy končí na televizi.
maze-warning-route-crosses-edge = { $step }. pohyb této trasy vede mimo bludiště.
