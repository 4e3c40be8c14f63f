import type { Glossary } from "../language.ts";

export const glossary: Glossary = {
  laptop: "ノートパソコン | ノートpc",
  "computer | laptop": "パソコン",
  "headset | headphone": "ヘッドセット | ヘッドホン",
  printer: "プリンター | プリンタ",
  monitor: "モニター | モニタ | ディスプレイ",
  keyboard: "キーボード",
  mouse: "マウス",
  dock: "ドッキングステーション",
  charger: "充電器",
  tablet: "タブレット",
  phone: "スマホ | 社用スマホ | スマートフォン | 携帯電話 | 社用携帯",
  password: "パスワード",
  reset: "リセット | 再設定",
  license: "ライセンス",
};
