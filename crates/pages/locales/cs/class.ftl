home-class = Napiš si bota
home-class-blurb = Nauč počítač svou strategii, o samotě i v třídní lize.
class-name = Třída
class-welcome = Napiš si bota
class-blurb = Nauč počítač svou strategii, vyzkoušej ji ve stovkách her a pošli ji do ligy.
class-bot-for = { $game ->
    [ludo] Bot pro Člověče
   *[other] Bot pro Labyrint
}
class-bot-of = Bot ({ $name })
class-write = Psát
class-guide = Příručka pro učitele
class-invite = Pozvat třídu

class-dialect = Programovací jazyk
class-code = Kód tvého bota
class-open = Otevřít
class-download = Stáhnout
class-saves-itself = Koncept se ukládá sám.
class-saving = Ukládám…
class-saved = Uloženo.
class-unsaved = Na serveru zatím neuloženo.
class-keys = Ctrl+Enter bota vyzkouší. Z editoru ven: Esc a pak Tab.
class-opponent = Soupeř
class-own-bot = Můj odevzdaný bot
class-rules = Pravidla
class-try = Vyzkoušet
class-duel = Zahrát si
class-hand-in = Odevzdat
class-tab-data = Tah
class-tab-result = Výsledek
class-tab-tutorial = Návod
class-tab-versions = Verze
class-take = Vložit do editoru
class-taken = Je v editoru. Svůj dosavadní kód najdeš ve Verzích, nebo ho vrátí Ctrl+Z.
class-not-a-bot = Bot je soubor, jehož název končí na .py nebo .js.
class-too-long = Text je příliš dlouhý: může mít nejvýš { $detail } KiB.
class-unknown-rules = Tato pravidla už nejsou v nabídce. Načti stránku znovu a vyber jiná.
class-hand-in-first = Nejdřív nějakého bota odevzdej. Dalšího pak můžeš zkoušet proti němu.
class-one-at-a-time = Tvůj bot ještě nedohrál minulé hry. Chvilku počkej.
class-trial-gone = Tyto hry už tu nejsou. Vyzkoušej bota znovu.

class-sample = Tohle dostane choose ve skutečné hře.
class-another-sample = Jiný
class-rolled = Tvému botovi padlo { $roll }
class-to-move = Tvůj bot je na tahu
class-fields = Co o sobě říká tah
class-ludo-field-from = Kde figurka stojí, počítáno od tvého startu. 0 je dvorek.
class-ludo-field-to = Kam nejdřív dopadne.
class-ludo-field-end = Kde skončí po případném nárazníku, teleportu nebo žumpě.
class-ludo-field-square = Totéž místo na dráze, číslované pro všechny stejně. 0 je mimo dráhu.
class-ludo-field-captures = Figurky, které vyhodí. Položka seat u každé říká, komu patří.
class-ludo-field-kind = Co je to za figurku: normal, tank, helicopter nebo vlastní vynález.
class-ludo-field-becomes = Čím bude po tahu. Na upgradu se může proměnit.
class-ludo-field-again = Zda házíš znovu.
class-ludo-field-home = Zda skončí v domečku.
class-ludo-field-pass = Zda jde o vynechání tahu, které některá pravidla dovolují.
class-ludo-field-after = Figurky všech hráčů po tomto tahu.
class-ludo-position = V position je „you“ tvé místo u stolu, „pieces“ jsou figurky všech hráčů, „lap“ je poslední krok před domečkem a „rules“ popisuje herní plán.
class-labyrinth-field-distance = Jak blízko k pokladu se dostaneš, v řádcích a sloupcích. Při 0 je tvůj.
class-labyrinth-field-reach = Na kolik kamenů můžeš dojít.
class-labyrinth-field-to = Řádek a sloupec tvé figurky po tahu, od 0.
class-labyrinth-field-side = Strana, ze které se vsune volný kámen. Chůze ji nemá.
class-labyrinth-field-line = Řádek nebo sloupec, který se posune.
class-labyrinth-field-tile = Volný kámen tak, jak je natočen.
class-labyrinth-position = Tah se skládá ze dvou otázek: nejdřív na posun, potom na chůzi. V position je „you“ tvé místo u stolu a v „board“ jsou kameny, řádek po řádku.

class-ready = Můžeme začít
class-ready-how = Stiskni Vyzkoušet a tvůj bot sehraje pár set her.
class-waiting = { $place ->
    [1] Jsi na řadě jako další
   *[other] Jsi { $place }. v řadě
}
class-waiting-how = Hrají boti ostatních. Zatím můžeš psát dál.
class-playing = Hraje se…
class-setting = Soupeř: { $opponent } · Pravidla: { $rules }
class-checking = Kontrola před odevzdáním · Pravidla: { $rules }
class-round-setting = { $number }. kolo ligy · Pravidla: { $rules }
class-failed = Hry nešlo sehrát
class-error = V botovi je chyba
class-not-handed-in = Neodevzdáno
class-handed-in = Odevzdáno jako verze { $number }
class-handed-in-how = Bot prošel kontrolou a bude hrát v příštím kole.
class-too-slow = Tvůj bot přemýšlí moc dlouho
class-time = Jedna hra zabere tvému botovi { $time } a liga dovoluje { $budget }.
class-time-over = Na odevzdání je to moc pomalé.
class-budget = Liga dává botovi na jednu hru { $budget }.
class-stuck = Hra ne a ne skončit
class-stuck-how = Jedna hra trvala mnohokrát déle než obvykle a nikdo nevyhrál. Rychlostí to není. Nevynechávají hráči jen tahy, nebo nechodí tam a zpátky?
class-never-asked = Tvůj bot neměl nikdy na výběr
class-never-asked-how = V těchto hrách nebyl nikdy možný víc než jeden tah, takže se choose vůbec nevolala.
class-not-started-how = Není to tvoje chyba: potíže má počítač, na kterém boti běží. Zkus to znovu, nebo to řekni učiteli.
class-replayed = Hry z kola se pro tebe hrají znovu, se stejnými hody. Bot, který používá náhodu nebo hodiny, mohl v kole táhnout jinak.
class-own-bot-two-seats = Proti svému odevzdanému botovi můžeš hrát jen na plánu pro dva.
class-in-function = ve funkci { $name }
class-won = Tvůj bot vyhrál { $share }
class-stronger = Je silnější.
class-weaker = Soupeř je zatím silnější.
class-too-close = Nedá se říct, kdo je lepší.
class-interval = Výhry: { $wins } z celkových { $games }. Skutečná úspěšnost je nejspíš mezi { $low } a { $high }.
class-cut-short = Na víc her nebyl čas.
class-opponent-faults = Hry, které soupeř prohrál kvůli chybě v kódu: { $count }.
class-why = Proč prohrávám?
class-watch-loss = Přehrát prohranou hru
class-watch = Přehrát hru
class-lost-game = Prohraná hra { $number }/{ $count }
class-next-loss = Další prohraná hra
class-no-mistakes = V této hře se žádná větší chyba nenašla.
class-labyrinth-detour = { $turn }. tah mohl připravit cestu k pokladu pro ten příští
class-labyrinth-method = Nejdřív uvádíme tahy, které mohly skončit na pokladu. Potom ty, po kterých by stačil už jen jeden, kdyby nikdo jiný neposouval. Hrací plochu kreslíme po lepším posunu.
class-printed = Co tvůj bot vypsal
class-printed-first = Co vypsal na začátku hry
class-print-more = Když si v choose vypíšeš své body, uvidíš je tu u každého rozhodnutí.
class-line = Řádek { $line }
class-bot-did = Tvůj bot { $fault }.
class-error-board = Stalo se to tady

class-advice-no-function = Hra hledá funkci, která se jmenuje choose, malými písmeny, a má dva parametry: position a moves.
class-advice-no-return = Funkce choose skončila a nic nevrátila. Nechybí return, třeba pro případ, kdy neplatí žádná podmínka?
class-advice-not-a-move = Vrať celý tah, třeba moves[0], nebo jeho pořadové číslo. Ne jeho body ani některou jeho položku.
class-advice-endless = Nějaký cyklus asi nikdy neskončí. Mění se v něm vůbec něco, na čem závisí jeho podmínka?
class-advice-memory = Nějaký seznam nebo text pořád roste. Nepřidává se do něj v cyklu, který nekončí?
class-advice-recursion = Funkce pořád dokola volá sama sebe. Potřebuje případ, ve kterém skončí.
class-advice-output = Vypisuj méně, nebo dej výpis mimo cyklus.
class-advice-other-language = Tohle vypadá na ten druhý jazyk. Mezi Pythonem a JavaScriptem se přepíná nad editorem.
class-advice-quotes = Tyhle uvozovky jsou z Wordu nebo podobného programu. Kód potřebuje rovné: "
class-advice-brackets = Nějaká závorka nemá pár. Hledej na tomto řádku i nad ním.
class-advice-declared-twice = Před jméno se let nebo const píše jen jednou. Potom už do něj jen přiřazuj.
class-advice-syntax = Tenhle řádek počítač nepřečte. Hledej překlep nebo chybějící čárku, závorku či uvozovky, tady nebo těsně nad ním.
class-advice-python-words = V Pythonu se píše True, False, None, and, or, not, elif, += 1 a před komentář #.
class-advice-javascript-words = V JavaScriptu se píše true, false, null, moves.length a console.log(…).
class-advice-colon = Řádek, který začíná slovem if, else, for, while nebo def, končí dvojtečkou.
class-advice-equals = Porovnává se pomocí ==. Jedno = ukládá hodnotu.
class-advice-indent = V Pythonu záleží na mezerách na začátku řádku. Po dvojtečce odsaď o čtyři víc a řádky jednoho bloku měj pod sebou.
class-advice-import-first = Modul je třeba nejdřív načíst: napiš nahoru import a jeho jméno, třeba import random.
class-advice-name = Tohle jméno tu nikdo nezná. Píše se stejně jako tam, kde vzniklo, i s velkými písmeny? Funkce vidí jen své proměnné a parametry a text patří do uvozovek.
class-advice-unbound = Proměnná se používá dřív, než má hodnotu. Dej jí nějakou ještě před cyklem nebo podmínkou.
class-advice-key = Položka s takovým jménem neexistuje. Porovnej ho s daty tahu níže.
class-advice-index = Tak dlouhý ten seznam není. Počítá se od 0 a některé seznamy, třeba captures, bývají prázdné.
class-advice-dot = V Pythonu se k položce dostaneš závorkami: move["to"], ne move.to.
class-advice-none = Něco tady je None. Nechybí v některé tvé funkci return?
class-advice-list = Tohle je seznam, takže z něj nejdřív vyber: moves[0]["to"], nebo ho projdi cyklem for.
class-advice-arguments = Funkce dostala víc nebo méně hodnot, než má parametrů. Funkce choose potřebuje dva: position a moves.
class-advice-compare = Python neví, který tah je větší. Řekni mu, co má porovnávat: max(moves, key=score).
class-advice-types = Tyhle hodnoty se k sobě nehodí, jako třeba číslo a seznam. Vypiš si je a uvidíš, co v nich je.
class-advice-empty = Seznam je v této pozici prázdný, takže nemá nejlepší prvek. Nejdřív to ověř.
class-advice-zero = Nulou se dělit nedá. Třeba figurka na dvorku je právě na 0.
class-advice-import = Bot může načíst standardní knihovnu Pythonu, třeba math, random a statistics. Doinstalované balíčky jako numpy ani tvé další soubory tu nejsou. Nebo je ve jméně překlep?
class-advice-sealed = Bot běží odděleně od všeho: nemá soubory, síť, vlákna ani jiné programy. Všechno, co ví, je v position a moves.
class-advice-undefined = To, co stojí před tečkou, neexistuje. Není ve jméně položky překlep, nebo není seznam kratší, než čekáš?
class-advice-not-a-function = To, co stojí před závorkami, není funkce. Hledej překlep. A moves.length se píše bez závorek.
class-advice-constant = Konstanta se měnit nedá. Místo const napiš let.
class-advice-keyboard = Bot nemá klávesnici, takže mu nikdo nic nenapíše. Všechno, co ví, je v position a moves.
class-advice-exit = Bot program neukončuje. Svůj tah vrať pomocí return.
class-advice-caller = Chyba může být i na řádku { $line }, odkud se tato funkce volá. Dostává tam správné hodnoty?
class-advice-nearest-field = Nemá to být „{ $name }“?
class-advice-fields = Položky tu jsou tyto: { $names }.
class-advice-not-a-score = Body musí být číslo. Nechybí return, třeba pro případ, kdy neplatí žádná podmínka, nebo se k nim nepřičítá něco, co je undefined?
class-advice-over-budget = O tento čas se dělí všechny tahy jedné hry. Není tu cyklus, který nikdy neskončí? Pokud ne, dívej se o méně tahů dopředu, nebo si jen jednou spočítej, co se nemění.
class-advice-sleep = Čekání se počítá do času na přemýšlení. Bot sleep nepotřebuje, tak ho smaž.
class-advice-invisible = Na tomto řádku je neviditelný znak, který vzniká kopírováním z webu nebo dokumentu. Smaž mezery a napiš je znovu.
class-advice-open-text = Textu chybí koncové uvozovky. Musí být stejné jako ty na začátku.
class-advice-print = To, co vypisuješ, patří do závorek: print(moves).
class-advice-outside = Tenhle řádek stojí mimo svou funkci. Odsaď ho, aby patřil pod def.
class-advice-python-lists = Tohle je seznam. V Pythonu se píše len(moves) a moves.append(…) a položku má až jeden jeho prvek: moves[0]["to"].
class-advice-not-in-module = Nic takového v modulu není. Hledej překlep.
class-advice-not-an-index = Prvek seznamu se vybírá celým číslem. Cyklus jako for move in moves ti dává rovnou tah a // dělí celočíselně.
class-advice-unhashable = Tah ani seznam nejde vložit do množiny nebo použít jako klíč. Vezmi některé jeho číslo nebo n-tici.
class-advice-not-callable = To, co stojí před kulatými závorkami, není funkce. K položkám patří hranaté. Nebo se nějaká proměnná jmenuje jako funkce, třeba max nebo score?

class-version = Verze { $number }
class-version-plays = V lize je tvá verze { $number }.
class-put-aside = Odložený koncept
class-draft = Rozepsaný koncept
class-in-league = v lize
class-no-versions = Zatím není nic odevzdáno.
class-restore = Do editoru
class-delete = Smazat
class-delete-question = Smazat „{ $name }“ natrvalo?
class-too-many-versions = Máš odevzdáno { $detail } verzí a víc to nejde. Smaž nějakou starou na kartě Verze.
class-all-code = Všechen kód
class-download-all = Stáhnout vše

class-boards = Odevzdané plány
class-no-boards = Plán pro Člověče se dá vymyslet v návrháři a rovnou tam odevzdat.
class-design = Návrhář
class-open-rules = Ze souboru
class-nameless-board = Plán beze jména
class-board-endless = Na tomto plánu třída hrát nemůže, protože hry nekončí: ani po { $rolls } hodech nikdo nevyhrál. Není na něm překážka, přes kterou se žádným hodem nedá dostat, třeba řada žump? Plán se dá opravit v návrháři, nebo stačí vybrat jiná pravidla.
class-board-drawn = Na tomto plánu třída hrát nemůže, protože většina her končí remízou, jedna z nich po { $rolls } { $count ->
    [1] hodu
   *[other] hodech
}. Není max_rolls příliš nízké, nebo se figurky nezasekávají? Plán se dá opravit v návrháři, nebo stačí vybrat jiná pravidla.
class-offer = Nabídnout třídě
class-offered = pro celou třídu
class-too-many-boards = Máš odevzdáno { $detail } plánů a víc to nejde. Nejdřív nějaký starý smaž.

class-pupils = Žáci
class-pupil = Žák
class-no-pupils = Zatím se nikdo nepřipojil. Pozvěte třídu a ukažte kód na projektoru.
class-head-count = Připojeno: { $joined } · Odevzdáno: { $handed }
class-gone = Bývalý žák
class-new-round = Nové kolo
class-game = Hra
class-yardsticks = Pro srovnání
class-more = Další nastavení
class-games-a-pair = Her na dvojici
class-seats = Míst u stolu
class-leave-out = Vynechat
class-start-round = Spustit kolo
class-terms = Každý bot má na hru { $budget }. Dvojice sehraje { $games } her, nebo méně, pokud by kolo mohlo trvat přes { $minutes } minut.
class-up-to = až { $games }
class-round-too-large = Při { $budget } na hru by toto kolo mohlo trvat přes { $minutes } minut. { $most ->
    [0] Vynechte některé žáky, nebo vyberte kratší pravidla.
   *[other] Her na dvojici může být nejvýš { $most }.
}
class-cannot-run = Boty těchto žáků tu nelze spustit: { $names }. { $cause } Nebo je vynechte v Dalším nastavení.
class-round-waits = Kolo čeká a nic se neztratilo. Bude pokračovat, až Podhradí spustíte znovu a půjde spustit jeho boty.
class-bots-not-started = Kolo se nepočítá, protože tento počítač nedokázal spustit bota: { $cause }
class-on-trial = Právě hraje:
class-set-aside-slow = nehraje, protože bot přemýšlí příliš dlouho.
class-shown-game = { $number }. hra sehraná znovu se stejnými hody, takže může dopadnout jinak než v kole
class-nobody-handed-in = Pro tuto hru zatím nikdo z vybraných žáků bota neodevzdal.
class-round-is-running = Ještě běží jiné kolo. Počkejte na něj, nebo ho otevřete a zastavte.
class-entry-missing = Kolo nemohlo pokračovat: některý jeho žák byl odebrán, nebo byl program spuštěn bez některého z jeho botů.
class-too-few-work = Funguje příliš málo botů na to, aby obsadili stůl.
class-league = Liga
class-round = { $number }. kolo
class-running = probíhá
class-trial-games = Každý bot nejdřív sehraje pár zkušebních her.
class-stopped = zastaveno, nepočítá se
class-round-failed = nedohráno
class-stop = Zastavit
class-stop-question = Zastavit toto kolo? Nebude se počítat.
class-delete-round = Smazat toto kolo i s jeho body?
class-my-games = Hry mého bota
class-set-aside = nehraje, protože bot nefunguje.
class-set-aside-for = nehraje: bot { $fault }
class-details = Podrobnosti
class-season = { $number }. sezóna
class-no-rounds = V této sezóně zatím nebylo dohráno žádné kolo.
class-place = Pořadí
class-total = Body
class-points = { $count ->
    [one] { $count } bod
    [few] { $count } body
   *[other] { $count } bodů
}
class-progress = Vývoj
class-export = Stáhnout CSV
class-new-season = Nová sezóna
class-new-season-question = Začít novou sezónu? Body začnou od nuly a tato sezóna zůstane k nahlédnutí.
class-earlier-season = Předchozí sezóna

class-projector = Projektor
class-view-joining = Připojení
class-view-round = Kolo
class-view-season = Sezóna
class-join = Připojte se
class-show = Hra z tohoto kola
