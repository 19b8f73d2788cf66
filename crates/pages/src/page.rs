//! The shell round every page: head, top bar, art and the place for messages.

use maud::{DOCTYPE, Markup, html};
use podhradi_model::limits::UPLOAD_BYTES;
use podhradi_model::{Language, Visitor};

use crate::art::{Recolouring, icon};
use crate::people::groups;
use crate::person::PersonExt;

pub struct Page<'a> {
    visitor: &'a Visitor,
    title: &'a str,
    styles: Vec<&'a str>,
    scripts: Vec<&'a str>,
    art: Vec<&'a str>,
    section: Option<&'a str>,
    tools: Markup,
    fills_window: bool,
    recolouring: Recolouring,
}

impl<'a> Page<'a> {
    pub fn new(visitor: &'a Visitor, title: &'a str) -> Self {
        Self {
            visitor,
            title,
            styles: vec!["theme", "shell", "controls"],
            scripts: vec!["shell"],
            art: vec!["icons", "seats"],
            section: None,
            tools: Markup::default(),
            fills_window: false,
            recolouring: Recolouring::default(),
        }
    }

    /// Adds files of `assets/css/`, named without the extension.
    pub fn styles(mut self, names: &[&'a str]) -> Self {
        self.styles.extend(names);
        self
    }

    /// Adds modules of `assets/js/`, named without the extension.
    pub fn scripts(mut self, names: &[&'a str]) -> Self {
        self.scripts.extend(names);
        self
    }

    /// Adds the symbols of folders of `assets/art/`.
    pub fn art(mut self, folders: &[&'a str]) -> Self {
        self.art.extend(folders);
        self
    }

    /// Names the part of the site in the top bar: it is at `/{name}` and called `{name}-name`.
    pub fn section(mut self, name: &'a str) -> Self {
        self.section = Some(name);
        self
    }

    /// Puts the page's own buttons in the top bar.
    pub fn tools(mut self, tools: Markup) -> Self {
        self.tools = tools;
        self
    }

    /// Makes the page exactly as large as the window, for play without scrolling.
    pub fn fills_window(mut self) -> Self {
        self.fills_window = true;
        self
    }

    /// Gives each seat the colour and pawn with this number, wherever the page draws it.
    pub fn colours(mut self, colours: &[usize]) -> Self {
        self.recolouring = Recolouring::new(colours);
        self
    }

    pub fn body(self, content: Markup) -> Markup {
        let language = self.visitor.language;
        let unreachable = match self.visitor.can_share {
            true => "shell-unreachable",
            false => "site-unreachable",
        };
        html! {
            (DOCTYPE)
            html lang=(language.code()) data-theme=[self.visitor.theme] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · Podhradí" }
                    link rel="icon" href="/assets/art/scenes/logo.svg";
                    link rel="apple-touch-icon" href="/assets/app/icon-180.png";
                    link rel="manifest" href="/assets/app.webmanifest";
                    meta name="apple-mobile-web-app-title" content="Podhradí";
                    @for name in &self.styles { link rel="stylesheet" href={ "/assets/css/" (name) ".css" }; }
                    @for name in &self.scripts { script type="module" src={ "/assets/js/" (name) ".js" } {} }
                }
                body.fills-window[self.fills_window] {
                    // Hidden, a page has 500 fewer elements to style.
                    svg.symbols hidden { (self.recolouring.symbols(&self.art)) }
                    (self.bar())
                    p.old-browser { (t!(language, "shell-old-browser")) }
                    main class=[self.recolouring.classes()] { (content) }
                    div #offline role="status" hidden { (icon("offline")) p { (t!(language, "shell-offline")) } }
                    div #toast role="alert" data-unreachable=(t!(language, unreachable))
                        data-limit=(UPLOAD_BYTES) data-person=[self.visitor.person.as_ref().map(|person| person.id.0)]
                        data-group=[self.visitor.group().ok().filter(|_| self.visitor.is_host).map(|group| group.0)]
                        data-restored=(self.visitor.restored)
                        data-has-groups[self.visitor.has_groups] data-too-large=(t!(language, "refused-too-large", detail = UPLOAD_BYTES >> 20)) {}
                    (question_dialog(language))
                }
            }
        }
    }

    fn bar(&self) -> Markup {
        let language = self.visitor.language;
        let at_home = self.visitor.person.is_some();
        // A game in play has no room for it, and whoever has given no name needs none.
        let named = (self.visitor.person.as_ref())
            .filter(|person| !person.name.is_empty() && !self.fills_window);
        html! {
            header.bar {
                nav aria-label=(t!(language, "shell-navigation")) {
                    a.brand href=[at_home.then_some("/")] {
                        img src="/assets/art/scenes/logo.svg" alt="" width="32" height="32";
                        span { "Podhradí" }
                    }
                    @if let Some(name) = self.section {
                        a.section href=[at_home.then(|| format!("/{name}"))] {
                            (t!(language, &format!("{name}-name")))
                        }
                    }
                }
                div.bar-tools {
                    (self.tools)
                    @if !self.fills_window { (groups::chip(self.visitor)) }
                    @if let Some(person) = named {
                        a.button.quiet.own-name href="/me" { (person.badge(language)) }
                    }
                    button.quiet type="button" data-language=(language.other().code())
                        lang=(language.other().code()) title=(t!(language.other(), "shell-language")) {
                        (icon("language")) span.label { (t!(language.other(), "shell-language")) }
                    }
                    button.quiet.theme-switch type="button" data-switch-theme
                        aria-label=(t!(language, "shell-theme")) title=(t!(language, "shell-theme")) {
                        span.by-day { (icon("moon")) } span.by-night { (icon("sun")) }
                    }
                }
            }
        }
    }
}

/// What `messages.js` fills to ask or tell something.
fn question_dialog(language: Language) -> Markup {
    html! {
        dialog #question aria-labelledby="question-text" {
            form.dialog-body method="dialog" {
                p #question-text {}
                div.row {
                    button value="cancel" { (t!(language, "shell-cancel")) }
                    button.primary value="yes" { (t!(language, "shell-confirm")) }
                    button.primary value="close" { (t!(language, "shell-close")) }
                }
            }
        }
    }
}

/// A modal dialog. A button with `data-opens` set to its id opens it, and `data-closes` shuts it.
pub fn dialog(language: Language, id: &str, title: &str, content: Markup) -> Markup {
    html! {
        dialog id=(id) aria-labelledby={ (id) "-title" } {
            div.dialog-head {
                h2 id={ (id) "-title" } { (title) }
                button.quiet type="button" data-closes aria-label=(t!(language, "shell-close")) { (icon("close")) }
            }
            div.dialog-body { (content) }
        }
    }
}

/// A button that posts the chosen file's bytes to `action`, with `?name=`, and follows the answer.
pub fn upload_button(action: &str, label: &str) -> Markup {
    html! {
        label.button { (icon("open")) span { (label) } input.unseen type="file" data-upload=(action); }
    }
}

/// A button that posts to `address` and shows the page anew, after a question if there is one.
pub fn action(address: &str, question: Option<String>, symbol: &str, label: &str) -> Markup {
    html! {
        form method="post" action=(address) data-send data-reloads data-confirm=[question] {
            button.quiet { (icon(symbol)) (label) }
        }
    }
}
