/** Places, departments, teams and makers, which an instance often holds under their English names. */
export const exonyms = `情シス>情報システム | 東京>Tokyo | 大阪>Osaka | 名古屋>Nagoya | 横浜>Yokohama | 京都>Kyoto | 神戸>Kobe | 福岡>Fukuoka
  | 札幌>Sapporo | 仙台>Sendai | 広島>Hiroshima | 川崎>Kawasaki | 沖縄>Okinawa
  | ソウル>Seoul | 北京>Beijing | 上海>Shanghai | 香港>Hong Kong | 台北>Taipei | シンガポール>Singapore | バンコク>Bangkok
  | マニラ>Manila | ジャカルタ>Jakarta | ハノイ>Hanoi | ムンバイ>Mumbai | デリー>Delhi | バンガロール>Bangalore | ドバイ>Dubai
  | シドニー>Sydney | メルボルン>Melbourne | オークランド>Auckland
  | ロンドン>London | マンチェスター>Manchester | ダブリン>Dublin | パリ>Paris | リヨン>Lyon | ベルリン>Berlin | ミュンヘン>Munich
  | フランクフルト>Frankfurt | ハンブルク>Hamburg | デュッセルドルフ>Düsseldorf | アムステルダム>Amsterdam | ロッテルダム>Rotterdam
  | ブリュッセル>Brussels | チューリッヒ>Zurich | ジュネーブ>Geneva | ウィーン>Vienna | ローマ>Rome | ミラノ>Milan
  | マドリード>Madrid | バルセロナ>Barcelona | バレンシア>Valencia | リスボン>Lisbon | ストックホルム>Stockholm | オスロ>Oslo
  | コペンハーゲン>Copenhagen | ヘルシンキ>Helsinki | ワルシャワ>Warsaw | プラハ>Prague | モスクワ>Moscow | イスタンブール>Istanbul
  | ニューヨーク>New York | ボストン>Boston | ワシントン>Washington | シカゴ>Chicago | デトロイト>Detroit | アトランタ>Atlanta
  | マイアミ>Miami | ダラス>Dallas | ヒューストン>Houston | オースティン>Austin | デンバー>Denver | シアトル>Seattle
  | サンフランシスコ>San Francisco | サンノゼ>San Jose | ロサンゼルス>Los Angeles | サンディエゴ>San Diego | トロント>Toronto
  | バンクーバー>Vancouver | メキシコシティ>Mexico City | ボゴタ>Bogotá | リマ>Lima | サンティアゴ>Santiago | サンパウロ>São Paulo
  | 日本>Japan | 中国>China | インド>India | アメリカ>USA | 米国>USA | カナダ>Canada | ドイツ>Germany | フランス>France

  | 営業>Sales | 人事>Human Resources | 財務>Finance | 経理>Accounting | 法務>Legal | 調達>Procurement | 購買>Procurement
  | マーケティング>Marketing | エンジニアリング>Engineering | 物流>Logistics | カスタマーサポート>Customer Support
  | ヘルプデスク>Help Desk | サービスデスク>Service Desk | フィールドサービス>Field Services
  | ネットワークチーム>Network | ネットワークグループ>Network | データベースチーム>Database | データベースグループ>Database
  | ソフトウェアチーム>Software | ソフトウェアグループ>Software | ハードウェアチーム>Hardware | ハードウェアグループ>Hardware

  | デル>Dell | レノボ>Lenovo | アップル>Apple | マイクロソフト>Microsoft | シスコ>Cisco | オラクル>Oracle | 富士通>Fujitsu`;
