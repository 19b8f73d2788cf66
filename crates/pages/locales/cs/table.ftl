seat-colour = { $seat ->
   *[0] Červená
    [1] Modrá
    [2] Zelená
    [3] Žlutá
    [4] Fialová
    [5] Tyrkysová
}
seat-name = Jméno { $number }. hráče
seat-who = Kdo hraje na { $number }. místě
seat-add = Další hráč?
seat-nobody = Nikdo
seat-here = U této obrazovky
seat-free = Na jiném zařízení
seat-guest = Hraje host
seat-computers = Počítačoví hráči
seat-computer = Počítač: { $name }

table-players = Hráči
table-seats = Kdo kde sedí
table-the-host = Hostitel
table-wins = { $name } vyhrává!
table-draw = Remíza
table-is-playing = je na tahu…
table-in-replay = je na tahu (záznam).
table-awaits-guest = Toto místo čeká na hosta.
table-awaits-return = nemá spojení.
table-you = vy
table-free = volno
table-away = bez spojení
table-connected = připojeno
table-undo = Zpět
table-redo = Znovu
table-hint = Poradit
table-replay = Záznam
table-replay-back = O krok zpět
table-replay-forward = O krok vpřed
table-replay-play = Přehrát nebo pozastavit záznam
table-replay-close = Zpátky ke hře
table-log = Průběh hry
table-log-empty = Tady uvidíte průběh hry.
table-offline = Spojení se přerušilo. Zkoušíme to znovu…
table-rematch = Odveta
table-rematch-ready = Odveta je připravena.
table-rematch-join = Přejít k ní
table-request = { $kind ->
    [redo] { $name } žádá o obnovení vrácených tahů.
   *[undo] { $name } žádá o vrácení svého posledního tahu.
}
table-request-accept = Povolit
table-request-decline = Odmítnout
table-request-waiting = Čeká se na odpověď: { $names }…
table-request-withdraw = Vzít zpět
table-request-declined = { $name } nesouhlasí.
table-your-name = Vaše jméno
table-sit = Hrát jako { $name }
table-take-seat = Přisednout
table-watch = Jen se dívat
table-invite = Pozvat telefony
table-settings = Nastavení
table-save = Uložit
table-load = Načíst
table-kept = Každý tah se ukládá automaticky. Tlačítkem Uložit stáhnete hru jako soubor, který otevřete i jinde.
table-pace = Rychlost hry
table-pace-name = { $pace ->
    [slow] Pomalu
   *[normal] Středně
    [fast] Rychle
    [instant] Ihned
}
table-forced = Jediný možný tah zahrát automaticky

invite-explained = Ke hře se mohou přidat telefony a počítače ve vaší síti. Stačí jim odkaz, nepotřebují účet ani instalaci.
invite-start = Začít sdílet
invite-stop = Přestat sdílet
invite-how = Naskenujte kód nebo otevřete odkaz. Hosté si vyberou z míst označených „Na jiném zařízení“, nebo se mohou jen dívat.
invite-code = QR kód odkazu pro hosty
invite-link = Odkaz pro hosty
invite-copy = Zkopírovat odkaz
invite-copied = Odkaz je zkopírován.
