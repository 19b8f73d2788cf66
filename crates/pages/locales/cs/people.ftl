people-title = Lidé
people-host = Hostitel
people-host-explained = Co se u této obrazovky hraje bez vybraného jména, patří hostiteli.
people-who = Kdo hraje?
people-who-explained = Vyberte své jméno a budete mít vlastní hry, hvězdy, bludiště i výhry. Hrát jde i bez jména.
people-me = Můj kód
people-household = Rodina či třída
people-add = Přidat jméno
people-name = Jméno
people-pawn = Figurka
people-save = Uložit
people-code = Osobní kód
people-code-explained = Osobním kódem se přihlásíte na kterémkoli zařízení. Zapište si ho a nikomu ho neříkejte.
people-code-show = Ukázat můj kód
people-leave = Odhlásit se z tohoto zařízení
people-leave-confirm = Vaše hry i práce tu zůstanou a osobním kódem se můžete znovu přihlásit. Odhlásit se?
people-renew = Nový kód
people-renew-confirm = { $name } se odhlásí ze všech zařízení a platit bude jen nový kód. Pokračovat?
people-remove = Odebrat
people-remove-confirm = { $name } odtud natrvalo zmizí i se všemi svými hrami, hvězdami, bludišti, návrhy a boty. Ostatním body i pořadí zůstanou. Z dřívějších záloh nezmizí. Odebrat?

people-invitation = Pozvánka
people-invite = Pozvat
people-invite-explained = Rodinu nebo třídu stačí pozvat jednou. Každý pak může hrát všechny hry na svém zařízení a mít tu své hry a hvězdy, a to bez registrace. Podhradí se tím otevře vaší síti.
people-invite-how = Naskenujte QR kód, nebo otevřete tuto adresu a opište kód:
people-close = Zrušit pozvánku
people-closed = Žádná pozvánka teď neplatí, takže se nikdo nový nepřidá. Osobní kódy fungují dál.
people-invite-lapses = Pozvánka platí { $hours } hodin od vytvoření. Osobní kódy platí stále.
people-invite-anew = Nová pozvánka

join-title = Pojďte dál
join-code = Kód
join-code-explained = Opište kód z hostitelovy obrazovky. Pokud tu nejste poprvé, zadejte svůj osobní kód.
join-own-device = Toto zařízení je moje: neodhlašovat
join-enter = Vstoupit
join-returning = Už mám osobní kód
join-forgotten = Pokud jste osobní kód zapomněli, hostitel ho najde na stránce Lidé.
join-host-hint = Chcete-li se přidat jen k jedné hře, řekněte si o její odkaz. Jste-li hostitel, otevřete soukromý odkaz, který program vypsal.
join-guests = Hráli jste tu jako host?
join-guests-explained = V tomto prohlížeči hrál host. Pokud jste to byli vy, místa ve hrách i výhry vám zůstanou.
join-guest-nameless = Beze jména
join-guest-games = { $count ->
    [one] { $count } hra
    [few] { $count } hry
   *[other] { $count } her
}
join-guest-claim = To jsem já
join-guest-other = To byl někdo jiný
join-welcome = Vítejte!
join-continue = Pokračovat

scores-title = Síň slávy
scores-explained = Dohrané hry se počítají hráčům, kteří si vybrali své jméno. Výsledek zůstane, i když hru smažete.
scores-none = { $game ->
    [maze] Zatím nikdo nezískal hvězdu.
   *[other] Zatím nikdo žádnou hru nedohrál.
}
scores-stars = { $count ->
    [one] { $count } hvězda
    [few] { $count } hvězdy
   *[other] { $count } hvězd
}
scores-wins = { $count ->
    [one] { $count } výhra
    [few] { $count } výhry
   *[other] { $count } výher
}
scores-games = { $count ->
    [one] ({ $count } hra)
    [few] ({ $count } hry)
   *[other] ({ $count } her)
}
scores-beaten = Poražení soupeři:
scores-others = a další: { $count }

refused-members-only = To mohou jen hostitel a pozvaní. Načtěte stránku znovu a zadejte svůj kód.
refused-wrong-code = Tento kód neplatí. Kód pozvánky má 6 znaků, osobní kód 8. Oba vám může ukázat hostitel.
refused-another-person = Od otevření této stránky se v prohlížeči přihlásil někdo jiný. Načtěte ji znovu.
refused-door-closed = Tato pozvánka už neplatí. Řekněte hostiteli o novou, nebo zadejte svůj osobní kód.
refused-guessing = Špatných kódů bylo příliš mnoho. Počkejte pár sekund, nebo naskenujte QR kód pozvánky.
refused-no-name = Napište jméno.
refused-name-taken = Jméno „{ $detail }“ tu už někdo má. Jste-li to vy, zadejte svůj osobní kód; jinak ke jménu něco přidejte.
refused-no-person = Tento člověk tu už není.
refused-household-full = Vejde se sem nejvýš { $detail } lidí. Hostitel může někoho odebrat.
refused-quota-games = Můžete mít nejvýš { $detail } her. Chcete-li začít další, některou smažte.
refused-quota-steps = Vaše hry mohou mít dohromady nejvýš { $detail } kroků. Nejdřív některou dlouhou smažte.
