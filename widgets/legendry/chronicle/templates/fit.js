// Shrinks the type until a crowded sheet fits its page. At the smallest readable size, the sheet
// runs onto another page.
for (const sheet of document.querySelectorAll(".sheet")) {
  const page = parseFloat(getComputedStyle(sheet).minHeight);
  for (let points = 10; sheet.offsetHeight > page + 1 && points >= 6; points -= 0.25) {
    sheet.style.fontSize = `${points}pt`;
  }
}
document.body.classList.add("fitted"); // Only now may a narrow screen lay them out its own way.
