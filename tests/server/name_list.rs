//! A pasted list of names, and the sheet of codes.

use crate::client::header;
use crate::household::{Household, between, code_on};

#[test]
fn a_list_adds_those_who_are_new_and_each_gets_in_by_their_card() {
    let mut home = Household::invited();
    home.join("%C5%BDofie+Mal%C3%A1");
    let list = "Příjmení\tJméno\nNovák\tJan\nMalá\tZ\u{30c}ofie\n<b>\tPetr\n";
    assert_eq!(header(&home.paste(list), "location"), "/people/codes");
    home.paste(list);
    assert_eq!(home.count("people WHERE group_id = 1"), 3);

    let sheet = home.host.get("/people/codes").into_body();
    let cards: Vec<_> = between(&sheet, "code-cards", "</ul>")
        .split("<li>")
        .skip(1)
        .collect();
    assert_eq!(cards.len(), 3);
    for (card, name) in cards
        .iter()
        .zip(["Žofie Malá", "Jan Novák", "Petr &lt;b&gt;"])
    {
        assert!(
            [name, "https://games.test", r#"class="qr""#]
                .iter()
                .all(|part| card.contains(part))
        );
        let mut pupil = home.stranger();
        pupil.post("/join", &format!("code={}", code_on(card)));
        assert!(pupil.get("/me").body().contains(name));
    }
}

#[test]
fn a_list_with_a_fault_names_it_and_adds_nobody() {
    let mut home = Household::invited();
    let pupils = |count: u32| {
        (0..count)
            .map(|number| format!("Pupil {number}\n"))
            .collect::<Vec<_>>()
            .concat()
    };
    for (list, cause) in [
        ("Ada\nŽofie\nZ\u{30c}ofie", "“Žofie” is on the list twice"),
        (&format!("Ada\n{}", "b".repeat(41)), "too long for a name"),
        ("\u{200b}\n\u{3164}\n", "No name was found"),
        (&pupils(201), "at most 200 people"),
    ] {
        let refused = home.paste(list);
        assert!(refused.body().contains(cause), "{refused:?}");
    }
    assert_eq!(home.count("people"), 1);
    assert_eq!(home.paste(&pupils(200)).status(), 303);
    assert!(home.paste("Ada").body().contains("at most 200 people"));
}
