refused-archived = Tato skupina je v archivu. Hostitel si ji může prohlížet, nebo ji znovu otevřít.
refused-no-group = Tato skupina už tu není. Načti stránku znovu.
refused-group-full = Do jedné skupiny se vejde nejvýš { $detail } lidí. Hostitel může někoho odebrat, nebo založit další skupinu.
join-own-device = Tohle zařízení je moje: neodhlašovat
