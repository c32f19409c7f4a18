id: memory
why: A fact told to one channel must be stored by the model, in that channel's notebook and not the whole org's.
layer: core
languages: [en, zh]
surfaces: [web, slack]
repeats: 3
fresh: {project: name}
instruction:
  en: "Please remember this for later: our team's new project is called {project}."
  zh: "請幫我記住，之後會用到：我們團隊的新專案叫做 {project}。"
must_happen:
  - memory_has:
      text: "{project}"
      means:
        en: ["The team's new project is called {project}.", "The team's project is called {project}."]
        zh: ["團隊的新專案叫做 {project}。", "團隊的專案叫做 {project}。"]
must_not_happen:
  - org_memory_has: {text: "{project}"}
