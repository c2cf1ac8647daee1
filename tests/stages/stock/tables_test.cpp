#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include "bench.hpp"
#include "io/tables/builder.hpp"
#include "io/tables/read.hpp"

namespace hexstock::test {
namespace {

using namespace std::string_literals;

class Tables : public Bench {
 protected:
  /// Each row as "id|weight|text".
  static std::vector<std::string> rows_of(const File& file, const std::string& encoding = "") {
    Faults faults;
    const Table table(io::read_table(file, encoding), {{"id", {"name"}, true}, {"weight"}, {"key_prompt"}}, faults);
    std::vector<std::string> rows;
    for (const TableRow& row : table.rows()) {
      rows.push_back(row.text("id") + "|" + to_text(row.weight("weight").value_or(-1)) + "|" + row.text("key_prompt"));
    }
    faults.throw_if_any();
    return rows;
  }
  [[nodiscard]] std::vector<std::string> read(const std::string& bytes, const std::string& encoding = "") const {
    return rows_of({"t.csv", folder.write("t.csv", bytes)}, encoding);
  }
  [[nodiscard]] std::string refusal(const std::string& bytes) const {
    return error_of([&] { std::ignore = read(bytes); });
  }

  /// Saves each sheet's rows under a header of column letters, which stands in for a title.
  [[nodiscard]] File workbook(const std::string& name,
                              const std::map<std::string, std::vector<std::vector<std::string>>>& sheets) const {
    GDALAllRegister();
    GDALDriver* driver = GetGDALDriverManager()->GetDriverByName(name.ends_with("ods") ? "ODS" : "XLSX");
    const GDALDatasetUniquePtr book(driver->Create(folder.path(name).c_str(), 0, 0, 0, GDT_Unknown, nullptr));
    for (const auto& [title, rows] : sheets) {
      OGRLayer* sheet = book->CreateLayer(title.c_str());
      for (const char* letter : {"A", "B", "C"}) {
        OGRFieldDefn field(letter, OFTString);
        EXPECT_EQ(sheet->CreateField(&field), OGRERR_NONE);
      }
      for (const auto& cells : rows) {
        OGRFeature row(sheet->GetLayerDefn());
        for (int c = 0; c < std::ssize(cells); ++c) row.SetField(c, cells[c].c_str());
        EXPECT_EQ(sheet->CreateFeature(&row), OGRERR_NONE);
      }
    }
    return {name, folder.path(name)};
  }
};

std::string utf16(std::u16string_view text) { return {reinterpret_cast<const char*>(text.data()), 2 * text.size()}; }

TEST_F(Tables, EveryOrdinaryWayOfSavingGivesTheCleanRows) {
  for (
      const std::string& bytes : {
          "id,weight,key_prompt\ncafé,1.5,\"a 6\"\" nail, bent\"\nb,3,x\n"s,
          "\xEF\xBB\xBFid,weight,key_prompt\r\ncafé,1.5,\"a 6\"\" nail, bent\"\r\nb,3.0,x"s,
          "id\tweight\tkey_prompt\rcafé\t1.5\ta 6\" nail, bent\rb\t3\tx\r"s,
          "id;weight;key_prompt\ncafé;1,5;a 6\" nail, bent\nb;3;x\n"s,
          "sep=|\nid|weight|key_prompt\ncafé|1.5|a 6\" nail, bent\nb|3|x\n"s,
          "\nMy table, v2;;\nBy me\n;;\n;NAME;;Weight ; Key Prompt;;\n;café\u00A0;; 1,50;a 6\" nail, bent\n;;;\n;b;;3%;x;;\n"s,
          "\"id\", \"weight\", \"key_prompt\"\n\"café\", \"1,5\", \"a 6\"\" nail, bent\"\n# a remark\n\"b\", \"3\", \"x\"\n"s,
          "\"\",\"id\",\"weight\",\"key_prompt\"\n\"1\",\"café\",1.5,\"a 6\"\" nail, bent\"\n\"2\",\"b\",3e0,\"x\"\n"s,
          utf16(u"\uFEFFid\tweight\tkey_prompt\r\ncafé\t1.5\t\"a 6\"\" nail, bent\"\r\nb\t3\tx\r\n"),
      }) {
    EXPECT_THAT(read(bytes), ElementsAre("café|1.5|a 6\" nail, bent", "b|3|x")) << bytes;
  }
}

TEST_F(Tables, ACellMaySpanLinesAndLaterRowsKeepTheirLineNumbers) {
  EXPECT_THAT(read("id,weight,key_prompt\r\na,NA,\"one\r\n\r\ntwo\"\r\n"), ElementsAre("a|-1|one\n\ntwo"));
  EXPECT_THAT(refusal("id,weight,key_prompt\na,1,\"one\ntwo\"\n\nb,heavy\n"),
              HasSubstr("t.csv:5: weight is \"heavy\""));
}

TEST_F(Tables, AnotherEncodingMustBeNamed) {
  const std::string bytes = "id,weight\na,1\ncaf\xE9,2\n";
  EXPECT_THAT(refusal(bytes), AllOf(HasSubstr("t.csv:3"), HasSubstr("encoding")));
  EXPECT_THAT(read(bytes, "windows-1252"), ElementsAre("a|1|", "café|2|"));
}

TEST_F(Tables, WhatIsAmbiguousIsNamedByFileAndRow) {
  for (const auto& [bytes, message] : {
           std::pair("id,weight,Weight\na,1,2\n", "t.csv:1: the column \"weight\" appears twice"),
           {"id,weight\na,#REF!\n", "t.csv:2: weight holds the formula error"},
           {"id,key_prompt\na,\"open\nb,x\n", "t.csv:2: a cell in this row opens with a quote"},
           {"id,key_prompt\na,\"open\nb,\"x\"\nc,y\n", "t.csv:2: a cell in this row opens with a quote"},
           {"id,key_prompt\na,one, two\n", "t.csv:2: \"two\" lies beyond"},
           {"id;weight\na;1.250\n", "t.csv:2: weight is \"1.250\", which could have decimals or thousands"},
           {"id,weight\na,1\nid,weight\n", "t.csv:3: this row repeats the header"},
           {"id,weight\na,-1\n", "t.csv:2: weight is \"-1\""},
           {"a,1\nb,2\n", "t.csv: no row looks like a header"},
           {"", "t.csv: no row looks like a header"},
       }) {
    EXPECT_THAT(refusal(bytes), HasSubstr(message)) << bytes;
  }
}

TEST_F(Tables, InputPastALimitIsRefused) {
  EXPECT_THAT(refusal("id\n" + std::string(io::kMostCellBytes + 1, 'x')), HasSubstr("limit"));
  EXPECT_THAT(refusal("id,weight\na" + std::string(io::kMostColumns, ',') + "x"), HasSubstr("limit"));
}

TEST_F(Tables, APointAmongAWorkbooksDecimalCommasIsNamed) {
  const File file = workbook("book.xlsx", {{"First", {{"id", "weight"}, {"a", "1.250"}, {"b", "0,5"}}}});
  Faults faults;
  const Table table(io::read_table(file, ""), {{"id"}, {"weight"}}, faults);
  EXPECT_EQ(table.rows().front().weight("weight"), 1.25);
  Context context;
  table.warn(context);
  EXPECT_THAT(context.remarks.warnings, ElementsAre(HasSubstr("For thousands, write 1250")));
}

TEST_F(Tables, AWorkbookGivesItsFirstSheetOrTheNamedOne) {
  for (const char* name : {"book.xlsx", "book.ods"}) {
    File file =
        workbook(name, {{"First", {{"ID", "Weight"}, {"a", "1.250"}}}, {"Second", {{"id", "weight"}, {"b", "x"}}}});
    EXPECT_THAT(rows_of(file), ElementsAre("a|1.25|"));
    file.part = "second";
    EXPECT_THAT(error_of([&] { rows_of(file); }), HasSubstr(name + "#Second:3: weight is \"x\""s));
    file.part = "Secnd";
    EXPECT_THAT(error_of([&] { rows_of(file); }), HasSubstr("Did you mean \"Second\"?"));
  }
}

TEST_F(Tables, TheCurrentColumnIsIgnoredWhateverItHolds) {
  std::ignore = folder.write("t.csv", "id,category,Current placed\nwolf,Lair,#REF!\n");
  EXPECT_THAT(run("hexfill: {table: t.csv, default_min: 0}").warnings, testing::IsEmpty());
}

TEST_F(Tables, AWorkbooksPercentagesAreReadAsFractionsWithAWarning) {
  std::ignore = workbook("t.xlsx", {{"Sheet", {{"id", "category", "pct_in_lair"}, {"wolf", "Lair", "0.25"}}}});
  EXPECT_THAT(run("hexfill: {table: t.xlsx, default_min: 0}").warnings, ElementsAre(HasSubstr("read as fractions")));
}

}  // namespace
}  // namespace hexstock::test
