assignment-all = Úkoly
assignment-all-how = Každé odevzdání se zkontroluje samo. Kliknutím na výsledek si práci přečtete a oznámkujete.
assignment-yours = Tvoje úkoly
assignment-marks = Známky
assignment-whole-table = Všechny úkoly
assignment-none = Zatím žádný úkol. Ty připravené vedou od první podmínky až k výhře nad Expertem.
assignment-new = Nový úkol
assignment-new-how = Jdou za sebou tak jako v pololetí. Každý můžete před zadáním upravit.
assignment-is-set = už zadáno
assignment-of-other-groups = Z vašich ostatních skupin
assignment-own = Nebo napište vlastní
assignment-kind-ludo = Bot pro Člověče
assignment-kind-labyrinth = Bot pro Labyrint
assignment-kind-solver = Řešič Bílé paní
assignment-kind-maze = Bludiště
assignment-kind-board = Plán pro Člověče

assignment-change = Úprava úkolu
assignment-change-how = Když změníte cíl, všechna odevzdání se zkontrolují znovu. Známky zůstanou.
assignment-edit = Upravit
assignment-title = Název
assignment-text = Zadání pro žáky
assignment-deadline = Termín
assignment-time = Čas
assignment-deadline-how = Bez data úkol termín nemá. Opožděná práce se přijme a označí.
assignment-goal = Cíl
assignment-share = Nejmenší podíl výher v %
assignment-points = Body
assignment-least = Nejméně
assignment-most = Nejvýš
assignment-bot-checked = Každý bot sehraje stejných { $games } her s hody a plány, které žáci nikdy neuvidí. Chyba v kódu je ukončí.
assignment-solver-checked = Každý řešič dostane ke každé úloze stejných deset skrytých bludišť a body získá, když vyřeší všechna. Úloha za 0 bodů se nevyžaduje.
assignment-maze-checked = Prázdné pole žádnou podmínku neklade. Bludiště musí mít cestu při pevných zdech.
assignment-board-checked = Prázdné pole žádnou podmínku neklade. Počítač na každém plánu sehraje 4 000 her se stejnými skrytými hody.
assignment-set = Zadat úkol
assignment-save = Uložit
assignment-no-title = Dejte úkolu název.
assignment-too-long = Pole „{ $field }“ může mít nejvýš { $detail } znaků.
assignment-bad-deadline = Termín není platné datum a čas.
assignment-no-condition = Vyplňte aspoň jednu podmínku.
assignment-crossed-bounds = V řádku „{ $field }“ je dolní mez větší než horní.
assignment-no-task = Dejte body aspoň jedné úloze.
assignment-no-choices = Při těchto pravidlech nemá bot skoro o čem rozhodovat. Vyberte jiná.
assignment-too-many = Úkolů už je { $detail } a víc jich být nemůže. Nejdřív je potřeba některý smazat.
assignment-delete-question = Smazat nadobro úkol „{ $title }“ se všemi odevzdáními a známkami?

assignment-no-deadline = Bez termínu
assignment-due = Termín { $date }
assignment-was-due = Termín byl { $date }
assignment-start = Otevřít dílnu
assignment-hand-in = Odevzdat
assignment-from-file = Ze souboru
assignment-rules = Odevzdat můžeš až { $most }krát a počítá se tvůj nejlepší pokus.
assignment-hand-ins = Odevzdání
assignment-counts = počítá se
assignment-pick-maze = Tvoje bludiště
assignment-pick-maze-how = Nakresli bludiště v Bílé paní. Pak se vrať a vyber ho tady.
assignment-make-maze = Nakreslit bludiště
assignment-pick-design = Tvoje plány
assignment-pick-design-how = Vytvoř plán v návrháři. Pak se vrať a vyber ho tady.
assignment-make-design = Návrhář
assignment-one-at-a-time = Tvoje minulé odevzdání se ještě kontroluje. Chvilku počkej.
assignment-same-work = Přesně tato práce už tu je, takže nic nepřibylo.
assignment-too-many-hand-ins = K tomuto úkolu už je { $detail } odevzdání a víc jich být nemůže. Učitel může některé smazat.
assignment-from-teacher = Od učitele
assignment-download-own = Stáhnout mou práci
assignment-download-pupil = Stáhnout práci tohoto žáka

assignment-as-pupil = Očima žáka
assignment-all-pupils = Všichni žáci
assignment-tally = Splněno: { $met } · Odevzdáno: { $handed } z { $all }
assignment-met-count = Splněno
assignment-result = Výsledek
assignment-handed-in = Odevzdáno
assignment-started = pracuje na tom
assignment-mark = Známka
assignment-comment = Komentář
assignment-mark-how = Žák uvidí obojí.
assignment-since-mark = Od vašeho hodnocení přibylo nové odevzdání.
assignment-new-work = nové
assignment-save-and-next = Uložit a další: { $name }
assignment-check-again = Zkontrolovat znovu
assignment-delete-hand-in = Smazat toto odevzdání nadobro?
assignment-export = Stáhnout pro Excel
assignment-export-other = Pro anglický Excel
copy-of-tutorial = Stejné jako v návodu
copy-of-example = Stejné jako vestavěná ukázka
copy-of-classmate = Stejná práce jako { $names }
sheet-result = { $title }: výsledek
sheet-score = { $title }: { $kind ->
    [solver] body z { $most }
    [maze] podmínky z { $most }
    [board] podmínky z { $most }
   *[bot] výhry v %
}
sheet-mark = { $title }: známka

status-missing = Neodevzdáno
status-checking = Kontroluje se…
status-postponed = Nezkontrolováno
status-unmet = Nesplněno
status-met = Splněno
status-late = pozdě
goal-bot = Vyhrát aspoň { $share } her. Soupeř: { $opponent }, pravidla:{"\u00a0"}{ $rules }
goal-task = Úloha { $task }: { $name } ({ $count ->
    [one] { $count } bod
    [few] { $count } body
   *[other] { $count } bodů
})
goal-between = { $least } až { $most }
goal-at-least = nejméně { $least }
goal-at-most = nejvýš { $most }
measure-columns = Sloupce
measure-rows = Řádky
measure-spies = Zvědové
measure-steps = Kroky nejlepší cesty
measure-delay = Kroky navíc kvůli zvědům
measure-players = Hráči
measure-track = Políčka dráhy
measure-squares = Zvláštní políčka
measure-rolls = Hody v běžné hře
measure-seat-gap = Náskok nejlepšího místa před nejhorším v % her
check-out-of = { $part } z { $all }
check-no-path = V tomto bludišti se Bílá paní k televizi nedostane.
check-too-slow = Hry by trvaly déle než povolených { $detail } sekund.
check-not-started = Tento počítač nedokázal kód spustit: { $detail }
check-postponed = Práce je uložená a zkontroluje se při příštím spuštění Podhradí. { $cause }
check-veiled-fault = Kód selhal{ $line ->
    [0] {""}
   *[other] {" "}na řádku { $line }
}. Takovou chybu ti v dílně vysvětlí tlačítko Vyzkoušet.

stuck-title = Kdo si neví rady
stuck-failures = { $count ->
    [one] { $count } neúspěšný pokus
    [few] { $count } neúspěšné pokusy v řadě
   *[other] { $count } neúspěšných pokusů v řadě
}
stuck-run = Otevřít a spustit
stuck-fault = Kód { $fault }.
stuck-too-slow = Bot přemýšlí na ligu příliš dlouho.
stuck-maze = Úloha { $task }: { $cause }
notes-other-hand-in = { $subject ->
    [maze] Uložit verzi
   *[bot] Do ligy
}
notes-dismiss = Rozumím
notes-comment-how = Komentář, který žák uvidí v dílně
notes-send = Poslat
notes-sent = Žák ho uvidí hned, nebo až příště otevře dílnu.
notes-visiting = Toto je kopie. Nic z toho, co tu změníte, se neuloží.

homework-name = Domácí úkol
homework-how = S odkazem pracují žáci doma, i když je tento počítač vypnutý, a každý přinese jeden soubor.
homework-give = Zadat odkazem
homework-change-site = Adresa webu
homework-site = Adresa webu s Podhradím
homework-site-how = Web je Podhradí jako obyčejné stránky, které může vystavit vaše škola. Postup je v příručce pro učitele.
homework-bad-site = To není webová adresa, jako třeba https://skola.example/podhradi/.
homework-make-link = Vytvořit odkaz
homework-link = Odkaz pro žáky
homework-collect = Vybrat domácí úkoly
homework-drop = Přetáhněte sem složku se soubory žáků.
homework-folder = Zvolit složku
homework-files = Zvolit soubory
homework-too-many = Souborů je víc než { $most }, a tak se nepřijal žádný. Je to správná složka?
homework-empty = Není v tom žádný soubor.
homework-unreadable = Prohlížeč nedokázal soubor přečíst.
homework-taken = Přijato:
homework-skipped = Vynecháno:
homework-nobodys = Je podepsaný „{ $name }“ a podle toho nelze žáka určit.
homework-whose = Čí je?
homework-take = Přijmout
homework-broken-file = To není soubor s domácím úkolem, nebo je poškozený. Žáci ho vytvoří tlačítkem „Uložit soubor“.
homework-archive = To je ZIP nebo kancelářský dokument. ZIP nejdřív rozbalte a přetáhněte jeho složku.
homework-unknown-assignment = Patří k úkolu „{ $detail }“, který nebyl zadán na tomto počítači, nebo je smazaný.
homework-other-group = Patří k úkolu skupiny „{ $detail }“. Přetáhněte ho tam.
homework-newer = Pochází to z novějšího Podhradí. Otevře to jen novější verze.
homework-by-file = souborem
homework-own-clock = Souborem, čas je podle hodin žáka
homework-check = Zkontrolovat
homework-checks = Kontroly
homework-rules = Kontroluj, kolikrát chceš. Učitel práci zkontroluje znovu, kód nebo plán s jinými hody či bludišti.
homework-send = Poslat učiteli
homework-send-how = Z této stránky učitel sám nic nedostane. Ulož svou nejlepší práci do souboru a pošli ho tak, jak jste se domluvili.
homework-nothing-yet = Nejdřív u své práce stiskni Zkontrolovat. Pak ji tady uložíš do souboru.
homework-your-name = Tvé jméno, jak ho zná učitel
homework-save = Uložit soubor
homework-delete-question = Smazat z tohoto zařízení úkol i jeho kontroly? Tvoje koncepty zůstanou.

ready-first-if = První podmínka
ready-first-if-text =
    Výchozí bot táhne vždy figurkou, která dojde nejdál. Tahoun dělá totéž, a tak každý vyhraje polovinu her.

    Nauč svého bota, co už víš: některé tahy mají větší cenu, než je jejich délka. Napiš do funkce `score` podmínku `if`, která jim přidá body.

    Tah, který vyhazuje, má něco v `captures`. Tah, který nasazuje novou figurku, má ve `from` nulu. Zkus každé zvlášť a pak obojí. Co pomáhá nejvíc?
ready-new-elements = Tanky a žumpy
ready-new-elements-text =
    S pravidly Divoká je každý plán nový, s teleporty, nárazníky, žumpami a upgrady. Finišer nic z toho nezná.

    Figurka dopadne na `to`, ale skončí na `end`. Ať tvůj bot soudí tah podle toho, co se opravdu stane. Čí figurky jsou v `captures`?

    Po vyzkoušení stiskni „Proč prohrávám?“ a opravuj vždy jednu věc.
ready-danger = Kryj si záda
ready-danger-text =
    Lovec vyhazuje, kdykoli může. Ztiž mu to.

    V `after` jsou figurky všech hráčů po tahu. Projdi je cyklem a u každé své spočítej soupeře, kteří stojí jedno až šest políček za ní. Porovnávej `square` a nezapomeň, že dráha je okruh.

    Kolik ztratíš, když ti vyhodí figurku na začátku cesty? A kolik před domečkem?
ready-expert = Poraz Experta
ready-expert-text =
    Expert zvažuje postup, nebezpečí i bezpečí. Kdo ho chce porazit, musí je zvážit lépe.

    Ohodnoť pozici po každém tahu jedním číslem: cena tvých figurek bez ceny soupeřových. I ty jeho mohou být v ohrožení. Soupeřův start je nebezpečný, dokud má figurku na dvorku, a po šestce táhneš znovu dřív než on.

    Zisky už jsou malé a jedno vyzkoušení moc nedokazuje. Měň vždy jedno číslo a veď si poznámky.
ready-look-ahead = Mysli o tah dopředu
ready-look-ahead-text =
    Když na poklad nedosáhne, dojde výchozí bot co nejblíž k němu. Jenže blízko nemusí znamenat dobře.

    Čekej tam, odkud příští tah nejspíš uspěje. Pro každý posun, který může přijít, posuň kopii `board` a najdi kameny, které pak budou spojené s tvým `target`. Jdi na ten, který je spojený nejčastěji.
ready-fair-board = Spravedlivý plán
ready-fair-board-text =
    Vymysli plán Člověče pro dva, který je plný překvapení, stihne se o přestávce a nikomu nenadržuje.

    Část „Jak se to hraje“ v návrháři ukazuje, jak dlouho hra trvá a kdo vyhrává. Kdo začíná, mívá výhodu. Co ji zvětšuje a co zmenšuje?
ready-long-way = Velká oklika
ready-long-way-text =
    Nakresli malé bludiště, ve kterém je i ta nejlepší cesta k televizi dlouhá.

    Každá zeď zabere políčko, po kterém už paní nepůjde. Kolik zdí ti stačí a jak dlouhá cesta se ti tam vejde?
ready-patrols = Zvědové v cestě
ready-patrols-text =
    Nakresli bludiště, ve kterém pár zvědů stojí Bílou paní hodně kroků. K televizi se přitom dostat musí.

    Nesmí stát na místě, a tak musí přecházet sem a tam, než zvěd projde. Zdrží ji dva zvědové s různě dlouhými obchůzkami víc než jeden?
ready-task-1 = Nejkratší cesta
ready-task-1-text =
    Napiš funkci `solve` tak, aby mezi pevnými zdmi našla nejkratší cestu k televizi, nebo poznala, že žádná není.

    První úloha návodu vysvětluje prohledávání do šířky. Otevři si bludiště, které ti nevychází, a sleduj, jak se tvé hledání šíří.
ready-task-2 = Skrz zdi
ready-task-2-text =
    Teď smí procházet zdmi. Nejlepší cesta má nejméně zdí a z takových nejméně kroků.

    Cesta má dvě ceny, takže obyčejná fronta už nestačí. Druhá úloha návodu vysvětluje Dijkstrův algoritmus. Pevné zdi musejí fungovat dál.
ready-task-3 = Kolem zvědů
ready-task-3-text =
    Zvědové chodí své obchůzky a paní nesmí stát na místě. Najdi nejkratší cestu, na které ji žádný nechytí.

    Stejné políčko v jiném čase je jiná situace. Co patří do stavu tvého hledání a proč přesto skončí? Pomůže třetí úloha návodu.
ready-task-4 = Celá soutěž
ready-task-4-text =
    Vyřeš jedním programem všechny čtyři úlohy: pevné i průchozí zdi, bez zvědů i s nimi.

    Každá úloha končí bludištěm 80×80, na které máš deset sekund.
